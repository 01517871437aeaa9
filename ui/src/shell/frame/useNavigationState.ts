import { useState } from "react";
import { SCREEN_LAYER } from "../../shared/controls/layers";
import { unsavedForms } from "../../shared/controls/unsavedForms";
import type { Navigation, Overlay, Place } from "../../shared/navigation/navigation";

interface NavigationState {
  navigation: Navigation;
  overlay: Overlay | null;
  /** Tells an overlay from the one that it replaces. */
  overlayKey: number;
  setOverlay: (overlay: Overlay | null) => void;
  /** The same, after asking if the overlay that is open holds edits. */
  open: (overlay: Overlay) => void;
  /** The departure that waits for the user to give up their edits. */
  pendingDeparture: (() => void) | null;
  cancelDeparture: () => void;
}

export function useNavigationState(): NavigationState {
  const [place, setPlace] = useState<Place>({ screen: "tools" });
  const [shown, setShown] = useState({ overlay: null as Overlay | null, overlayKey: 0 });
  const [pendingDeparture, setPendingDeparture] = useState<(() => void) | null>(null);
  const setOverlay = (overlay: Overlay | null): void =>
    setShown(({ overlayKey }) => ({ overlay, overlayKey: overlayKey + 1 }));

  function guard(keepsScreen: boolean, depart: () => void): void {
    const lost = unsavedForms
      .entries()
      .filter(({ layer }) => !keepsScreen || layer !== SCREEN_LAYER);
    const giveUp = (): unknown => Promise.all(lost.map((form) => form.giveUp?.())).then(depart);
    if (lost.length === 0) depart();
    else if (pendingDeparture === null) setPendingDeparture(() => giveUp);
  }
  const go = (to: Place): void =>
    guard(to.screen === place.screen, () => {
      setOverlay(null);
      setPlace(to);
    });

  return {
    ...shown,
    navigation: { place, go, leave: (depart) => guard(false, depart) },
    setOverlay,
    open: (overlay) => guard(true, () => setOverlay(overlay)),
    pendingDeparture,
    cancelDeparture: () => setPendingDeparture(null),
  };
}
