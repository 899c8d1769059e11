// The table during a match. The style sheets lay out its parts, and the cards are then placed over them.

import { tool } from "../company/controls.js";
import { announce } from "../device/announcer.js";
import { element, fill, find } from "../shell/dom.js";
import { word } from "../shell/words.js";
import { arrange } from "./cards/arrangement.js";
import { Hand } from "./cards/hand.js";
import { Sprites } from "./cards/sprites.js";
import { celebrate } from "./celebration.js";
import { Clock } from "./clock.js";
import { Playback } from "./playback.js";
import { Questions } from "./questions.js";
import { scoresContent } from "./scores.js";
import { PLACES, seatContent } from "./seats.js";
import { statusContent } from "./status.js";
import { Turn } from "./turn.js";
import { Voices } from "./voices.js";

/** @import { Controls } from "../company/controls.js" */
/** @import { Notices } from "../company/notices.js" */
/** @import { Visit } from "../link/visit.js" */
/** @import { Company, ModelMessage } from "../messages.js" */
/** @import { Menu } from "../sheets/menu.js" */
/** @import { Places } from "./cards/arrangement.js" */
/** @import { Model } from "./model.js" */

const PEEK_MS = 1600;
const DOUBLE_TAP_MS = 450;
const DEALING_STAGES = ["gathered", "split", "riffled", "cut", "dealing"];

export class Table {
  /**
   * @param {Visit} visit
   * @param {Controls} controls
   * @param {Menu} menu
   * @param {Notices} notices
   */
  constructor(visit, controls, menu, notices) {
    const draw = () => this.draw();
    this.sheet = controls.sheet;
    this.menu = menu;
    this.notices = notices;
    this.voices = new Voices(draw, (seat) => this.sitterAt(seat)?.name);
    this.playback = new Playback(draw, (talk) => this.voices.hear(talk));
    this.turn = new Turn(visit, this.playback, draw);
    this.clock = new Clock(draw);
    this.questions = new Questions(this.turn, this.clock, controls);
    this.sprites = new Sprites();
    this.hand = new Hand(this.turn, this.questions, this.sprites, () => this.placeCards());
    /** @type {Company | null} */
    this.company = null;
    /** @type {Places | null} */
    this.places = null;
    this.isPeeking = false;
    this.isDue = false;
    this.hadResult = false;

    this.status = element("section.status");
    this.seats = PLACES.map((place) => element("section.seat", { "data-place": place }));
    this.scores = element("section.scores");
    this.trick = element("ol.trick");
    this.ask = element(".ask");
    this.tools = element("nav.tools");
    const parts = [this.status, ...this.seats, this.scores, this.trick, this.ask, this.hand.root, this.tools];
    this.root = element("main.table", { hidden: true }, ...parts, this.sprites.root);
    this.root.onclick = ({ target }) => {
      if (target instanceof Element && target.isConnected && !target.closest("button, .panel"))
        this.touchFelt();
    };
    document.body.append(this.root);
    notices.onResize = draw;
    // The fonts change the parts' sizes too, as they arrive.
    const sizes = new ResizeObserver(draw);
    for (const part of [this.root, this.trick]) sizes.observe(part);
  }

  get model() {
    return this.playback.model;
  }

  /** @param {ModelMessage} message */
  receive(message) {
    this.playback.receive(message);
  }

  /** @param {Company | null} company */
  show(company) {
    this.company = company;
    this.root.hidden = !company;
    if (company && this.notices.root.parentNode !== this.root) this.status.after(this.notices.root);
    this.draw();
  }

  forget() {
    this.playback.forget();
    this.clock.set(null);
    this.turn.follow();
    this.sprites.clear();
    for (const part of [this.ask, this.hand.root]) fill(part);
    this.show(null);
  }

  /** @param {string} seat */
  sitterAt(seat) {
    return this.company?.seats.find((sitter) => sitter.seat === seat);
  }

  /** However many things change at once, the table is drawn once. */
  draw() {
    if (this.isDue) return;
    this.isDue = true;
    queueMicrotask(() => {
      this.isDue = false;
      if (this.model && this.company) this.drawNow(this.model, this.company);
    });
  }

  /**
   * @param {Model} model
   * @param {Company} company
   */
  drawNow(model, company) {
    fill(this.status, ...statusContent(model));
    this.drawSeats(model);
    fill(this.scores, ...scoresContent(model, () => this.peek()));
    fill(
      this.trick,
      ...(model.trick?.cards ?? []).map(({ seat, label }) =>
        element("li.unseen", {}, `${this.sitterAt(seat)?.name}: ${label}`),
      ),
    );
    fill(this.ask, ...this.questions.content(model, company));
    fill(
      this.tools,
      company.phrases.length > 0 && tool("say", "speech", () => this.menu.openPhrases()),
      tool("last_trick", "cards", () => this.menu.openLastTrick()),
      tool("score_sheet", "sheet", () => this.menu.openScoreSheet()),
      tool("menu", "menu", () => this.menu.open()),
    );
    this.hand.root.setAttribute("aria-label", word("hand"));
    Object.assign(this.root.dataset, { phase: model.phase, stage: model.stage, step: this.playback.step });
    this.root.toggleAttribute(
      "data-your-turn",
      this.turn.mayAct && model.turn !== null && model.turn === model.viewer,
    );
    this.root.toggleAttribute("data-panel", this.ask.querySelector(".panel") !== null);
    this.root.toggleAttribute("data-note", this.notices.root.hasChildNodes());
    this.places = this.measure();
    this.placeCards();
    this.sheet.redraw();
    this.turn.follow();
    this.markResult(model);
  }

  /** @param {Model} model */
  drawSeats(model) {
    this.seats.forEach((box, index) => {
      const seat = model.seats[index];
      if (!seat) return;
      const dial = this.playback.isAtRest ? this.clock.dial("turn", seat.seat) : null;
      box.toggleAttribute("data-turn", model.turn === seat.seat);
      box.dataset.side = String(seat.side);
      fill(box, ...seatContent(seat, this.sitterAt(seat.seat), this.voices.bySeat.get(seat.seat), dial));
    });
  }

  /** @returns {Places} */
  measure() {
    const boxOf = (/** @type {HTMLElement} */ parent, /** @type {string} */ part) =>
      find(parent, part).getBoundingClientRect();
    return {
      hand: this.hand.root.getBoundingClientRect(),
      trick: this.trick.getBoundingClientRect(),
      pile: boxOf(this.scores, ".pile-place"),
      holdings: this.seats.map((seat) => boxOf(seat, ".holding")),
      faces: this.seats.map((seat) => boxOf(seat, ".face")),
    };
  }

  placeCards() {
    const { model, places } = this;
    if (!model || !places) return;
    this.sprites.place(arrange(model, places, this.hand.arrange(model, places), this.isPeeking));
  }

  /** A touch hurries only the deal, since a stray one must not hide what the others play. */
  touchFelt() {
    this.hand.lower();
    if (!DEALING_STAGES.includes(this.model?.stage ?? "")) return;
    this.playback.skip();
    // The bids appear under the finger, where a second tap would make one.
    this.ask.inert = true;
    setTimeout(() => {
      this.ask.inert = false;
    }, DOUBLE_TAP_MS);
  }

  peek() {
    if (this.isPeeking) return;
    this.isPeeking = true;
    this.placeCards();
    setTimeout(() => {
      this.isPeeking = false;
      this.placeCards();
    }, PEEK_MS);
  }

  /** @param {Model} model */
  markResult({ result }) {
    const hasResult = result !== null && this.playback.isAtRest;
    if (hasResult && !this.hadResult) {
      announce([result.title, ...(result.lines ?? [])].join(". "));
      if (result.match_over && result.tone === "good") celebrate(this.root);
    }
    this.hadResult = hasResult;
  }
}
