// Shows the host's models one after another, at a pace that a person can follow. It can be skipped at any moment.

import { announce } from "../device/announcer.js";
import { isMotionReduced } from "../device/screen.js";
import { playSound } from "../device/sound.js";
import { memory } from "../shell/memory.js";

/** @import { ModelMessage, Talk } from "../messages.js" */
/** @import { Model } from "./model.js" */

/**
 * @typedef {object} Frame
 * @property {Partial<Model>} [show]
 * @property {number} seconds
 * @property {string} [sound]
 * @property {Talk[]} [talk]
 */

// A page that has fallen this far behind, as in a hidden tab, jumps to the present.
const MAX_BACKLOG_SECONDS = 25;

export class Playback {
  /**
   * @param {() => void} draw
   * @param {(talk: Talk) => void} hear
   */
  constructor(draw, hear) {
    this.draw = draw;
    this.hear = hear;
    /** @type {Model | null} */
    this.model = null;
    this.step = 0;
    /** @type {Frame[]} */
    this.frames = [];
    this.timer = 0;
    this.restingSince = 0;
  }

  /** Whether the model on the screen is the host's latest, so that its choices may be answered. */
  get isAtRest() {
    return this.timer === 0;
  }

  /** @param {ModelMessage} message */
  receive({ step, fresh, wait = 0, beats = [], show, talk }) {
    if (fresh) this.forget();
    this.step = step;
    // The time that the other player really took counts towards the pause.
    const waited = this.isAtRest ? ((performance.now() - this.restingSince) / 1000) * memory.speed : 0;
    if (!fresh && wait > waited) this.frames.push({ seconds: wait - waited });
    for (const beat of beats) {
      this.frames.push({ ...beat, seconds: beat.reading || !isMotionReduced() ? beat.seconds : 0 });
    }
    this.frames.push({ show, talk, seconds: 0 });
    const backlog = this.frames.reduce((sum, frame) => sum + frame.seconds, 0);
    if (backlog > MAX_BACKLOG_SECONDS) this.skip();
    else if (this.isAtRest) this.advance();
  }

  skip() {
    clearTimeout(this.timer);
    this.frames = this.frames.map(({ show }) => ({ show, seconds: 0 }));
    this.advance();
  }

  forget() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.frames = [];
    this.model = null;
  }

  advance() {
    this.timer = 0;
    const sounds = new Set();
    for (let frame = this.frames.shift(); frame; frame = this.frames.shift()) {
      // The first frame on a socket has every part.
      this.model = /** @type {Model} */ ({ ...this.model, ...frame.show });
      announce(frame.show?.spoken ?? undefined);
      if (frame.sound) sounds.add(frame.sound);
      for (const talk of frame.talk ?? []) this.hear(talk);
      if (frame.seconds > 0) {
        this.timer = setTimeout(() => this.advance(), (1000 * frame.seconds) / memory.speed);
        break;
      }
    }
    for (const sound of sounds) void playSound(sound);
    this.restingSince = performance.now();
    this.draw();
  }
}
