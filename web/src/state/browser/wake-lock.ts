/**
 * Keeps the screen on until the returned function is called. The browser lets go whenever the page is hidden. It
 * may also refuse, as to save the battery, and over plain HTTP it has no such lock.
 */
export function keepAwake(): () => void {
  let held: Promise<WakeLockSentinel | undefined> | undefined;
  const hold = (): void => {
    if (!document.hidden) held = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  hold();
  document.addEventListener("visibilitychange", hold);
  return () => {
    document.removeEventListener("visibilitychange", hold);
    void held?.then((lock) => lock?.release());
  };
}
