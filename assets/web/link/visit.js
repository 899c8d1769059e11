// One stay at a table: it takes the seat, takes it again on each new socket, and loses no action.

import { setFragment } from "../shell/entrance.js";
import { keepSeat, memory, seatToken } from "../shell/memory.js";
import { language } from "../shell/words.js";
import { Socket } from "./socket.js";

/** @import { HostMessage, Request, Wish } from "../messages.js" */
/** @import { Outage } from "./socket.js" */

const PROTOCOL = 1;
const RESEND_MS = 1000;
const PASSING_ERRORS = ["not_saved", "too_fast"];

export class Visit {
  /**
   * @param {(message: HostMessage) => void} received
   * @param {(outage: Outage) => void} dropped
   */
  constructor(received, dropped) {
    /** @type {Request} */
    this.wish = { type: "create" };
    /** @type {Request | null} What was sent for the present step. The host takes a second copy only once. */
    this.unconfirmed = null;
    this.isAtTable = false;
    this.socket = new Socket({
      opened: () => this.greet(),
      received: (message) => {
        this.follow(message);
        received(message);
      },
      dropped,
    });
  }

  get code() {
    return String(this.wish.table ?? "");
  }

  /** @param {Wish | Request} wish */
  begin(wish) {
    this.wish = wish;
    this.unconfirmed = null;
    this.isAtTable = false;
    this.showCodeInLink();
    this.socket.open();
  }

  end() {
    this.isAtTable = false;
    this.unconfirmed = null;
    this.socket.close();
  }

  /** @param {Request} request */
  send(request) {
    if (request.type === "join") {
      this.begin(request);
      return;
    }
    if ("step" in request) this.unconfirmed = request;
    this.socket.send(request);
  }

  greet() {
    const token = this.wish.watch ? undefined : seatToken(this.code);
    const guest = { protocol: PROTOCOL, name: memory.name, portrait: memory.portrait || undefined };
    const asking = this.wish.type === "join" && !this.wish.watch && { ask: true, token };
    this.socket.send({ ...guest, ...this.wish, ...asking, model: true, language: language() });
  }

  /** @param {HostMessage} message */
  follow(message) {
    if (message.type === "seated" || message.type === "watching") {
      this.isAtTable = true;
      this.wish = { type: "join", table: message.table, watch: message.type === "watching" || undefined };
      if (message.type === "seated") keepSeat(message.table, message.token);
      this.showCodeInLink();
    } else if (message.type === "model") {
      if (message.step !== this.unconfirmed?.step) this.unconfirmed = null;
      else if (message.fresh) this.resend();
    } else if (message.type === "left") {
      keepSeat(this.code, null);
      this.end();
    } else if (message.type === "error") {
      if (message.forget) keepSeat(this.code, null);
      if (message.final || !this.isAtTable) this.end();
      else if (PASSING_ERRORS.includes(message.reason)) setTimeout(() => this.resend(), RESEND_MS);
      else this.unconfirmed = null;
    }
  }

  resend() {
    if (this.unconfirmed) this.socket.send(this.unconfirmed);
  }

  // The address bar is what a reload comes back to. An invitation's fingerprint stays, for whoever it is passed to.
  showCodeInLink() {
    if (this.code && !location.hash.startsWith(`#${this.code}`)) setFragment(this.code);
  }
}
