// The player's side of a turn: when a choice may be made, the call to make it, and the moves that need none.

import { announce } from "../device/announcer.js";
import { callPlayer } from "../device/sound.js";
import { memory } from "../shell/memory.js";

/** @import { Visit } from "../link/visit.js" */
/** @import { Playback } from "./playback.js" */

const FORCED_MS = 800;
const CLAIMED_MS = 250;

export class Turn {
  /**
   * @param {Visit} visit
   * @param {Playback} playback
   * @param {() => void} draw
   */
  constructor(visit, playback, draw) {
    this.visit = visit;
    this.playback = playback;
    this.draw = draw;
    this.isClaiming = false;
    this.calledAt = -1;
    this.timer = 0;
  }

  get mayAct() {
    return this.playback.isAtRest && this.visit.unconfirmed?.type !== "act";
  }

  /** The action that is on its way to the host, if there is one. */
  get sent() {
    return this.visit.unconfirmed?.action;
  }

  /** @param {string} action */
  act(action) {
    if (!this.mayAct) return;
    this.visit.send({ type: "act", step: this.playback.step, action });
    this.draw();
  }

  /** @param {string} action */
  claim(action) {
    this.isClaiming = true;
    this.act(action);
  }

  /** Called whenever the table has been drawn. */
  follow() {
    const { model, step } = this.playback;
    clearTimeout(this.timer);
    if (!model || model.result) this.isClaiming = false;
    if (!model || !this.mayAct) return;
    const automatic = model.forced ?? (this.isClaiming ? model.claim?.action : undefined);
    if (automatic) {
      this.timer = setTimeout(
        () => this.act(automatic),
        (model.forced ? FORCED_MS : CLAIMED_MS) / memory.speed,
      );
    } else if (model.viewer && model.turn === model.viewer && this.calledAt !== step) {
      this.calledAt = step;
      callPlayer();
      announce(model.question?.title || model.prompt || undefined);
    }
  }
}
