// The screen before a seat: the name form, the wait for the host, and whatever went wrong.

import { element, fill, find, picture } from "./dom.js";
import { memory, remember } from "./memory.js";
import { inDigits, language, languages, loadWords, portraits, word } from "./words.js";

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
    this.isChoosingPortrait = false;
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
        element(
          ".fields",
          {},
          this.portraitButton(),
          field(word("name"), name),
          !code && field(word("code"), typedCode),
        ),
        element(".portraits", { role: "group", "aria-label": word("portrait") }, ...this.portraitChoices()),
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

  portraitButton() {
    const press = () => {
      this.isChoosingPortrait = !this.isChoosingPortrait;
      this.askName();
    };
    const state = { "aria-label": word("portrait"), "aria-expanded": String(this.isChoosingPortrait) };
    const isChosen = portraits().includes(memory.portrait);
    return element(
      "button.likeness",
      { ...state, type: "button", "data-action": "portrait", "data-unchosen": !isChosen, press },
      likeness(isChosen ? memory.portrait : (portraits()[0] ?? "")),
    );
  }

  /** Their pictures are fetched only when the player asks to see them. */
  portraitChoices() {
    if (!this.isChoosingPortrait) return [];
    /** @param {string} portrait */
    const choose = (portrait) => () => {
      remember({ portrait });
      this.isChoosingPortrait = false;
      this.askName();
      find(this.body, "[data-action=portrait]").focus();
    };
    const choices = portraits().map((name, index) => {
      const label = `${word("portrait")} ${inDigits(index + 1)}`;
      const state = { "aria-label": label, "aria-pressed": String(name === memory.portrait) };
      const attributes = { ...state, type: "button", "data-action": `portrait ${name}`, press: choose(name) };
      return element("button.likeness", attributes, likeness(name));
    });
    return [...choices, memory.portrait && button("no_portrait", word("no_portrait"), choose(""))];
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

/** @param {string} name */
function likeness(name) {
  return picture(`characters/portraits/${name}-calm.svg`);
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
