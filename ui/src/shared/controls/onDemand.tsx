import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { useErrorBoundary } from "react-error-boundary";

/** Loads a view when it is first shown. React's own `lazy` would hold it back for 300 ms. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let known: ComponentType<Props> | undefined;
  function remember(view: ComponentType<Props>): ComponentType<Props> {
    known = view;
    return view;
  }
  return function OnDemand(props: Props): ReactNode {
    const [View, setView] = useState(() => known);
    const { showBoundary } = useErrorBoundary();
    useEffect(() => {
      if (!View) load().then((view) => setView(() => remember(view)), showBoundary);
    }, [View, showBoundary]);
    return View && <View {...props} />;
  };
}
