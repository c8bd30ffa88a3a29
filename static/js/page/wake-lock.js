let wanted = false;
let lock = null;

function request() {
  if (wanted && !document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
}

// The browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", request);

export function stayAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  if (awake) request();
  else lock?.then((held) => held?.release());
}
