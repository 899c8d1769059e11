// The screen before a seat: the name form, the wait for the host, and whatever went wrong.

import { element, fill, find, picture } from "./dom.js";
import { memory, remember } from "./memory.js";
import { language, languages, loadWords, word } from "./words.js";

/** @import { Wish } from "../messages.js" */

const CODE_LENGTH = 6;
const MAX_NAME = 40;
const EMBLEM = ["TC", "AD", "9S", "JH"];

/**
 * The code in a link's fragment, or in whatever was typed or pasted. The host reads it leniently.
 * @param {string} text
 */
function codeIn(text) {
  const characters = text.slice(text.lastIndexOf("#") + 1).match(/[\p{L}\p{N}]/gu) ?? [];
  return characters.length < CODE_LENGTH ? "" : characters.slice(0, CODE_LENGTH).join("").toUpperCase();
}

/** @param {string} fragment */
export function setFragment(fragment) {
  history.replaceState(null, "", `${location.pathname}${fragment && `#${fragment}`}`);
}

export class Entrance {
  /** @param {(wish: Wish) => void} enter */
  constructor(enter) {
    this.enter = enter;
    this.root = find(document, "#entrance");
    this.heading = element("header");
    this.body = element(".panel");
    this.emblem = element(".emblem");
    this.root.replaceChildren(element(".welcome", {}, this.emblem, this.heading), this.body);
    this.problem = location.hash.length > 1 && !this.invitedCode ? "no_code" : "";
  }

  get invitedCode() {
    return codeIn(location.hash.replace(/%[\da-f]{2}/gi, " "));
  }

  askName() {
    const code = this.invitedCode;
    const mayOpen = !code && document.documentElement.dataset.opens === "yes";
    const last = code ? undefined : memory.seats[0]?.code;
    const name = { name: "name", value: memory.name, maxlength: MAX_NAME, autocomplete: "given-name" };
    const typedCode = { name: "code", autocomplete: "off", autocapitalize: "characters" };
    this.show(
      last &&
        button(
          "resume",
          `${word("resume")} · ${last}`,
          () => this.enter({ type: "join", table: last }),
          true,
        ),
      element(
        "form",
        { novalidate: true },
        element(".fields", {}, field(word("name"), name), !code && field(word("code"), typedCode)),
        element("p.problem", { role: "alert" }, word(this.problem)),
        element("button.button", { "data-action": "join", "data-tone": !last && "primary" }, word("join")),
        mayOpen && button("create", word("open"), () => this.submit(true)),
        mayOpen && element("p.small", {}, word("open_note")),
      ),
      languageChoice(() => this.askName()),
    );
    find(this.body, "form").onsubmit = (event) => {
      event.preventDefault();
      this.submit(false);
    };
  }

  /** @param {boolean} opensTable */
  submit(opensTable) {
    const form = new FormData(/** @type {HTMLFormElement} */ (find(this.body, "form")));
    const name = String(form.get("name")).trim();
    const table = this.invitedCode || codeIn(String(form.get("code")));
    this.problem = !name ? "no_name" : !table && !opensTable ? "no_code" : "";
    if (this.problem) {
      this.askName();
      find(this.body, name ? "[name=code]" : "[name=name]").focus();
      return;
    }
    remember({ name });
    this.enter(opensTable ? { type: "create" } : { type: "join", table });
  }

  wait() {
    this.show(element(".spinner"), element("p", { role: "status" }, word("calling")));
  }

  /**
   * @param {string} title
   * @param {string} text
   * @param {HTMLElement[]} buttons
   */
  tell(title, text, buttons) {
    this.show(
      element(".told", { role: "alert" }, element("h2", {}, title), element("p", {}, text)),
      ...buttons,
    );
  }

  reloadButton() {
    return button("reload", word("again"), () => location.reload(), true);
  }

  /**
   * The ways on from a table that could not be joined, or that has been left.
   * @param {boolean} mayRetry
   */
  waysOn(mayRetry) {
    const home = () => {
      setFragment("");
      this.askName();
    };
    return [...(mayRetry ? [this.reloadButton()] : []), button("home", word("home"), home)];
  }

  /** @param {import("./dom.js").Child[]} content */
  show(...content) {
    this.root.hidden = false;
    fill(this.emblem, ...EMBLEM.map((card) => picture(`cards/large/${card}.svg`)));
    fill(this.heading, element("h1", {}, word("game")), element("p", {}, word("tagline")));
    fill(this.body, ...content);
  }

  hide() {
    this.root.hidden = true;
    fill(this.emblem);
    fill(this.body);
  }
}

/** @param {() => void} changed */
export function languageChoice(changed) {
  const choices = languages().map(([code, name]) => {
    const choose = async () => {
      remember({ language: code });
      await loadWords(code);
      changed();
    };
    const state = { "data-action": `language ${code}`, "aria-pressed": String(code === language()) };
    return element("button", { ...state, lang: code, choose }, name);
  });
  return element(".options.languages", { role: "group", "aria-label": word("language") }, ...choices);
}

/**
 * @param {string} label
 * @param {import("./dom.js").Attributes} attributes
 */
function field(label, attributes) {
  return element(
    "label",
    {},
    label,
    element("input", { ...attributes, spellcheck: "false", enterkeyhint: "go" }),
  );
}

/**
 * @param {string} action
 * @param {string} label
 * @param {() => void} press
 */
function button(action, label, press, isPrimary = false) {
  const attributes = { type: "button", "data-action": action, "data-tone": isPrimary && "primary", press };
  return element("button.button", attributes, label);
}
