// What the browser keeps between visits: the player's preferences, and the token of each seat.

const FORMAT = 1;
// Two servers may share one origin behind a proxy, and neither may be sent the other's tokens.
const KEY = `twentynine ${location.pathname}`;
const SEATS_KEPT = 20;

const DEFAULTS = {
  name: "",
  language: "",
  portrait: "",
  sort: "",
  muted: false,
  fourColour: false,
  talk: true,
  speed: 1,
  /** The latest comes first. */
  seats: /** @type {{code: string, token: string}[]} */ ([]),
};

/** @typedef {typeof DEFAULTS} Memory */

/** @type {Memory} */
export const memory = { ...DEFAULTS, ...stored() };

/** @returns {Partial<Memory>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {Partial<Memory>} changes */
export function remember(changes) {
  // Another tab may have taken a seat meanwhile.
  Object.assign(memory, stored(), changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...memory, format: FORMAT }));
  } catch {
    // Storage is blocked or full. The seat then lasts as long as the tab does.
  }
}

/** @param {string} code */
export function seatToken(code) {
  return memory.seats.find((seat) => seat.code === code)?.token;
}

/**
 * @param {string} code
 * @param {string | null} token With null, the seat is forgotten.
 */
export function keepSeat(code, token) {
  const others = (stored().seats ?? memory.seats).filter((seat) => seat.code !== code);
  remember({ seats: (token ? [{ code, token }, ...others] : others).slice(0, SEATS_KEPT) });
}
