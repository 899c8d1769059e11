// Counts down whichever clock the host is running.

import { element } from "../shell/dom.js";
import { inDigits } from "../shell/words.js";

/** @import { ClockMessage } from "../messages.js" */

const URGENT_SECONDS = 5;

export class Clock {
  /** @param {() => void} ticked */
  constructor(ticked) {
    this.ticked = ticked;
    /** @type {ClockMessage | null} */
    this.running = null;
    this.endsAt = 0;
    this.timer = 0;
  }

  /** @param {ClockMessage | null} message */
  set(message) {
    this.running = message?.kind ? message : null;
    this.endsAt = performance.now() + 1000 * (message?.seconds_left ?? 0);
    this.tick();
  }

  tick() {
    clearTimeout(this.timer);
    const left = this.endsAt - performance.now();
    if (this.running && left > 0) this.timer = setTimeout(() => this.tick(), (left % 1000) + 1);
    this.ticked();
  }

  /**
   * A dial with the seconds left, if that is the clock that runs.
   * @param {ClockMessage["kind"]} kind
   * @param {string} [seat]
   */
  dial(kind, seat) {
    const { running } = this;
    if (running?.kind !== kind || (seat && running.seat !== seat)) return null;
    const seconds = Math.max(0, Math.ceil((this.endsAt - performance.now()) / 1000));
    const state = {
      "--share": seconds / running.seconds,
      "data-urgent": kind === "turn" && seconds <= URGENT_SECONDS,
    };
    return element("span.dial", { role: "timer", ...state }, inDigits(seconds));
  }
}
