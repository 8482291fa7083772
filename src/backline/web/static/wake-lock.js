// Keeps the TV from dimming. Browsers allow it only on localhost or HTTPS, and let go when the tab is hidden.

export function stayAwake() {
  const hold = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", hold);
  hold();
}
