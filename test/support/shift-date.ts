/** Moves the clock, which goes on running. It is also sent to a page, so it uses nothing from outside itself. */
export function shiftDate(byMs: number): void {
  const Real = Date;
  const now = () => Real.now() + byMs;
  globalThis.Date = new Proxy(Real, {
    construct: (_, given, target) => Reflect.construct(Real, given.length > 0 ? given : [now()], target),
    get: (_, key) => (key === "now" ? now : Reflect.get(Real, key)),
  });
}
