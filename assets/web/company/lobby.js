// The table before the match: who sits where, the invitation and the terms.

import { element, fill } from "../shell/dom.js";
import { word } from "../shell/words.js";
import { tool } from "./controls.js";
import { invitation } from "./invitation.js";
import { seatingPlan } from "./seating.js";

/** @import { Company } from "../messages.js" */
/** @import { Menu } from "../sheets/menu.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Notices } from "./notices.js" */

export class Lobby {
  /**
   * @param {Controls} controls
   * @param {Menu} menu
   * @param {Notices} notices
   */
  constructor(controls, menu, notices) {
    this.controls = controls;
    this.menu = menu;
    this.notices = notices;
    /** @type {Company | null} */
    this.company = null;
    this.header = element("header");
    this.body = element(".lobby-body");
    this.footer = element("footer");
    this.root = element("main.lobby", { hidden: true }, this.header, this.body, this.footer);
    document.body.append(this.root);
  }

  /** @param {Company | null} company */
  show(company) {
    this.company = company;
    this.root.hidden = !company;
    if (!company) {
      for (const part of [this.header, this.body, this.footer]) fill(part);
      return;
    }
    const { controls, menu } = this;
    if (this.notices.root.parentNode !== this.root) this.header.after(this.notices.root);
    fill(
      this.header,
      element("h1", {}, company.title),
      company.phrases.length > 0 && tool("say", "speech", () => menu.openPhrases()),
      tool("menu", "menu", () => menu.open()),
    );
    const rules = element(
      ".row",
      {},
      controls.own("rules", word("rules"), () => menu.openRules(), "book"),
      company.house_rules.length > 0 &&
        controls.own("house_rules", word("house_rules"), () => menu.openHouseRules(), "settings"),
    );
    fill(
      this.body,
      seatingPlan(company, controls),
      element(
        ".panel.terms",
        {},
        invitation(company.code, controls),
        ...company.terms.map((term) => controls.term(term)),
        rules,
        company.watchers && element("p.small", {}, company.watchers),
      ),
    );
    fill(this.footer, company.hint && element("p", {}, company.hint), ...controls.buttons(company.main));
  }

  /** @param {{seat: string, text: string}} said */
  hear({ seat, text }) {
    const speaker = this.company?.seats.find((sitter) => sitter.seat === seat);
    this.notices.toast(`${speaker?.name}: ${text}`);
  }
}
