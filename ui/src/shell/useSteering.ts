import { useState } from "react";
import type { Navigation, Place } from "./navigation";

interface Steering {
  navigation: Navigation;
  /** The departure that waits for the user to give up their edits. */
  held: (() => void) | null;
  release: () => void;
}

export function useSteering(): Steering {
  const [place, setPlace] = useState<Place>({ screen: "tools" });
  const [held, setHeld] = useState<(() => void) | null>(null);
  const [unsaved] = useState(() => new Set<string>());
  const leave = (depart: () => void): void => (unsaved.size > 0 ? setHeld(() => depart) : depart());
  const go = (to: Place): void =>
    to.screen === place.screen ? setPlace(to) : leave(() => setPlace(to));
  return { navigation: { place, go, leave, unsaved }, held, release: () => setHeld(null) };
}
