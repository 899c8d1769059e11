// Keeps the screen awake at the table, where the browser allows it: only https and loopback pages may.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

/** @param {boolean} isWanted */
export function keepAwake(isWanted) {
  if (isWanted === (lock !== null)) return;
  void lock?.then((held) => held?.release());
  lock = isWanted ? request() : null;
}

async function request() {
  return "wakeLock" in navigator ? navigator.wakeLock.request("screen").catch(() => null) : null;
}

// The browser takes the lock away whenever the page is hidden.
document.addEventListener("visibilitychange", () => {
  if (lock && !document.hidden) lock = request();
});

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function isMotionReduced() {
  return reducedMotion.matches;
}
