import { useLayoutEffect } from "preact/hooks";

const warn = (event: Event) => event.preventDefault();

/** Asks before the page is closed, while closing it would lose work. */
export function useLeaveWarning(isAtRisk: boolean): void {
  useLayoutEffect(() => {
    if (isAtRisk) addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isAtRisk]);
}

/** For a move that loads no page, of which the browser gives no warning. */
export const wouldLoseWork = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));
