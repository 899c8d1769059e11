// The space above the player's cards: a prompt, a question with its choices, or the hand's result.

import { element } from "../shell/dom.js";
import { cardPicture } from "./cards/faces.js";

/** @import { Controls } from "../company/controls.js" */
/** @import { Company } from "../messages.js" */
/** @import { Clock } from "./clock.js" */
/** @import { Choice, Model, Question, Result, SetOffer } from "./model.js" */
/** @import { Turn } from "./turn.js" */

const REMARK_MS = 2600;
const MAX_COLUMNS = 8;
const MARKERS_IN_A_ROW = 6;

export class Questions {
  /**
   * @param {Turn} turn
   * @param {Clock} clock
   * @param {Controls} controls
   */
  constructor(turn, clock, controls) {
    this.turn = turn;
    this.clock = clock;
    this.controls = controls;
    this.doublingAt = -1;
    /** @type {{text: string, tone: string, step: number} | null} */
    this.remark = null;
    this.remarkTimer = 0;
  }

  /**
   * Puts a few words in the prompt's place for a moment, such as why a card was refused.
   * @param {string} text
   * @param {string} tone
   */
  say(text, tone) {
    this.remark = { text, tone, step: this.turn.playback.step };
    clearTimeout(this.remarkTimer);
    this.remarkTimer = setTimeout(() => {
      this.remark = null;
      this.turn.draw();
    }, REMARK_MS);
    this.turn.draw();
  }

  /**
   * @param {Model} model
   * @param {Company} company
   */
  content(model, company) {
    const { turn } = this;
    if (model.result && turn.playback.isAtRest) return [this.result(model.result, company)];
    const question = turn.mayAct && !model.forced ? model.question : null;
    if (turn.mayAct && model.set_offer) return [this.setOffer(model.set_offer)];
    if (question && question.kind !== "play") return [this.panel(question)];
    const buttons = (question?.choices ?? []).map((choice) => this.choice(choice));
    const { claim } = model;
    if (turn.mayAct && claim && !turn.isClaiming) {
      const attributes = {
        "data-action": "claim",
        "data-tone": "primary",
        press: () => turn.claim(claim.action),
      };
      buttons.push(element("button.button", { ...attributes, title: claim.note }, claim.label));
    }
    const remark = this.remark?.step === turn.playback.step && !turn.sent ? this.remark : null;
    const text = remark?.text || model.announcement || (turn.mayAct ? model.prompt : null);
    const tone = remark?.tone ?? (model.announcement ? "news" : model.turn === model.viewer && "turn");
    const prompt = text && (remark || !buttons.length) && element("p.prompt", { "data-tone": tone }, text);
    return [prompt, buttons.length > 0 && element(".row", {}, ...buttons)];
  }

  /** @param {Question} question */
  panel({ kind, title, choices = [], numbers = [], doubling }) {
    const { step } = this.turn.playback;
    const isDoubling = Boolean(doubling) && this.doublingAt === step;
    const toggle = () => {
      this.doublingAt = isDoubling ? -1 : step;
      this.turn.draw();
    };
    const bids = numbers.map((number) => {
      const action = isDoubling ? number.double : number.action;
      const state = { "data-action": action, "data-tone": isDoubling && "danger", disabled: !action };
      return element(
        "button.button",
        { ...state, press: () => action && this.turn.act(action) },
        number.label,
      );
    });
    const columns = Math.ceil(bids.length / Math.ceil(bids.length / MAX_COLUMNS));
    const buttons = kind === "trump" ? this.markers(choices) : choices.map((choice) => this.choice(choice));
    if (doubling) {
      const state = { "data-action": "doubling", "aria-pressed": String(isDoubling), toggle };
      buttons.push(element("button.button", state, isDoubling ? doubling.stop : doubling.start));
    }
    return element(
      "section.panel.question",
      { "data-kind": kind, "aria-labelledby": "question" },
      element("h2", { id: "question" }, isDoubling ? doubling?.title : title),
      bids.length > 0 && element(".numbers", { "--columns": columns }, ...bids),
      element(
        kind === "trump" ? ".markers" : ".row",
        { "data-crowded": choices.length > MARKERS_IN_A_ROW },
        ...buttons,
      ),
    );
  }

  /** @param {Choice} choice */
  choice({ action, label, tone, note }) {
    const attributes = {
      "data-action": action,
      "data-tone": tone,
      title: note,
      press: () => this.turn.act(action),
    };
    return element("button.button", attributes, label);
  }

  /**
   * The cards that can mark trump. Those that mean the same, as the two unseen ones do, share a caption.
   * @param {Choice[]} choices
   */
  markers(choices) {
    return [...new Set(choices.map(({ label }) => label))].map((caption) => {
      const cards = choices
        .filter(({ label }) => label === caption)
        .map(({ action, label, face, note }) => {
          const attributes = {
            "data-action": action,
            "aria-label": label,
            title: note,
            press: () => this.turn.act(action),
          };
          return element("button", attributes, cardPicture(face, ""));
        });
      return element(
        ".marker",
        { "--cards": cards.length },
        element("div", {}, ...cards),
        element("span", { "aria-hidden": "true" }, caption),
      );
    });
  }

  /** @param {SetOffer} offer */
  setOffer(offer) {
    const declares = {
      "data-action": "set",
      "data-tone": "danger",
      disabled: !offer.action,
      press: () => this.confirmSet(),
    };
    return element(
      "section.panel.question",
      { "data-kind": "set" },
      element("header", {}, element("p", {}, offer.barred ?? offer.note), this.clock.dial("set")),
      element(".row", {}, this.choice(offer.decline), element("button.button", declares, offer.label)),
    );
  }

  confirmSet() {
    const { sheet } = this.controls;
    sheet.open(() => {
      const offer = this.turn.mayAct ? this.turn.playback.model?.set_offer : null;
      if (!offer?.action) return null;
      const { title, lines, yes, no } = offer.confirm;
      const answers = [
        this.choice({ action: offer.decline.action, label: no }),
        this.choice({ action: offer.action, label: yes, tone: "danger" }),
      ];
      const text = lines.map((line) => element("p", {}, line));
      return { title, body: [...text, element(".row", {}, this.clock.dial("set"), ...answers)] };
    });
  }

  /**
   * @param {Result} result
   * @param {Company} company
   */
  result({ title, lines = [], tone }, company) {
    const text = [...lines, company.stage === "ended" && company.tally].map(
      (line) => line && element("p", {}, line),
    );
    return element(
      "section.panel.result",
      { "data-tone": tone, "aria-labelledby": "result" },
      element("h2", { id: "result" }, title),
      element(".arithmetic", {}, ...text),
      element(".row", {}, this.clock.dial("next"), ...this.controls.buttons(company.main)),
    );
  }
}
