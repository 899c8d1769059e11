// What each seat is saying, and the face that goes with it, for as long as it takes to read.

import { announce } from "../device/announcer.js";
import { memory } from "../shell/memory.js";

/** @import { Talk } from "../messages.js" */

const SHOWN_MS = 2600;
const MS_PER_LETTER = 45;

export class Voices {
  /**
   * @param {() => void} changed
   * @param {(seat: string) => string | undefined} nameAt
   */
  constructor(changed, nameAt) {
    this.changed = changed;
    this.nameAt = nameAt;
    /** @type {Map<string, Talk>} */
    this.bySeat = new Map();
  }

  /** @param {Talk} said */
  hear(said) {
    const { answer } = said;
    if (answer) setTimeout(() => this.hear(answer), answer.wait * 1000);
    const talk = { ...said, text: memory.talk ? (said.text ?? "") : "" };
    // A mere look must not cut short words that are still being read.
    if (!talk.text && this.bySeat.get(talk.seat)?.text) return;
    this.bySeat.set(talk.seat, talk);
    if (talk.text) announce(`${this.nameAt(talk.seat) ?? ""}: ${talk.text}`);
    const end = () => {
      if (this.bySeat.get(talk.seat) !== talk) return;
      this.bySeat.delete(talk.seat);
      this.changed();
    };
    setTimeout(end, SHOWN_MS + MS_PER_LETTER * talk.text.length);
    this.changed();
  }
}
