// The menu, and the sheets that it and the toolbar open.

import { invitation } from "../company/invitation.js";
import { seatingPlan } from "../company/seating.js";
import { element } from "../shell/dom.js";
import { languageChoice } from "../shell/entrance.js";
import { memory, remember } from "../shell/memory.js";
import { language, word } from "../shell/words.js";
import { fetchDeck } from "../table/cards/faces.js";
import { lastTrick, rulesInForce, scoreSheet } from "./records.js";

/** @import { Controls } from "../company/controls.js" */
/** @import { Company } from "../messages.js" */
/** @import { Memory } from "../shell/memory.js" */
/** @import { Model } from "../table/model.js" */
/** @import { Content } from "./sheet.js" */

/** @typedef {{company: () => Company | null, model: () => Model | null, redraw: () => void}} Scene */

const FAST_SPEED = 1.7;

export class Menu {
  /**
   * @param {Controls} controls
   * @param {Scene} scene
   */
  constructor(controls, scene) {
    this.controls = controls;
    this.scene = scene;
  }

  /** @param {(company: Company, model: Model | null) => Content | null} content */
  show(content) {
    this.controls.sheet.open(() => {
      const company = this.scene.company();
      return company && content(company, company.stage === "lobby" ? null : this.scene.model());
    });
  }

  open() {
    const { controls } = this;
    const speakAnew = () => {
      controls.send({ type: "language", language: language() });
      this.scene.redraw();
    };
    this.show((company, model) => ({
      title: word("menu"),
      body: [
        model &&
          element(
            ".row",
            {},
            controls.own("rules", word("rules"), () => this.openRules(), "book"),
            controls.own("players", word("players"), () => this.openPlayers(), "friends"),
          ),
        languageChoice(speakAnew),
        element(
          ".switches",
          {},
          this.toggle("mute", memory.muted, { muted: !memory.muted }),
          this.toggle("talk", memory.talk, { talk: !memory.talk }),
          this.toggle("fast", memory.speed > 1, { speed: memory.speed > 1 ? 1 : FAST_SPEED }),
          this.toggle("four_colour", memory.fourColour, { fourColour: !memory.fourColour }),
        ),
        model?.sorts?.length ? this.sortChoice(model.sorts) : null,
        ...controls.buttons(company.menu),
      ],
    }));
  }

  /**
   * @param {string} name
   * @param {boolean} isOn
   * @param {Partial<Memory>} change
   */
  toggle(name, isOn, change) {
    const state = { role: "switch", "aria-checked": String(isOn), "data-action": name };
    return element("button.switch", { ...state, press: () => this.prefer(change) }, word(name));
  }

  /** @param {{id: string, label: string}[]} sorts */
  sortChoice(sorts) {
    const chosen = sorts.find(({ id }) => id === memory.sort) ?? sorts[0];
    const options = sorts.map((sort) => {
      const state = { "data-action": `sort ${sort.id}`, "aria-pressed": String(sort === chosen) };
      return element("button", { ...state, press: () => this.prefer({ sort: sort.id }) }, sort.label);
    });
    const group = element(".options", { role: "group", "aria-label": word("sort") }, ...options);
    return element(".term", {}, element("h3", {}, word("sort")), group);
  }

  /** @param {Partial<Memory>} change */
  async prefer(change) {
    if (change.fourColour !== undefined) await fetchDeck(change.fourColour);
    remember(change);
    this.scene.redraw();
  }

  openPlayers() {
    const { controls } = this;
    this.show((company) => ({
      title: word("players"),
      body: [
        seatingPlan(company, controls),
        company.watchers && element("p.small", {}, company.watchers),
        invitation(company.code, controls),
        ...company.terms.map((term) => controls.term(term)),
        company.house_rules.length > 0 &&
          controls.own("house_rules", word("house_rules"), () => this.openHouseRules(), "settings"),
      ],
    }));
  }

  openPhrases() {
    const close = () => this.controls.sheet.close();
    this.show((company) => ({
      title: word("say"),
      body: [element(".phrases", {}, ...this.controls.buttons(company.phrases, close))],
    }));
  }

  openHouseRules() {
    this.show((company) => ({
      title: word("house_rules"),
      body: company.house_rules.flatMap(({ title, terms }) => [
        element("h3.group", {}, title),
        ...terms.map((term) => this.controls.term(term)),
      ]),
    }));
  }

  openRules() {
    this.show((company, model) => rulesInForce(model?.rules ?? company.rules));
  }

  openLastTrick() {
    this.show((_, model) => model && lastTrick(model));
  }

  openScoreSheet() {
    this.show((company, model) => model && scoreSheet(model, company.tally));
  }
}
