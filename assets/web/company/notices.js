// What needs the player's eye beside the game: the host's notes, a lost connection, and passing news.

import { announce } from "../device/announcer.js";
import { callPlayer } from "../device/sound.js";
import { element, fill } from "../shell/dom.js";
import { word } from "../shell/words.js";

/** @import { Outage } from "../link/socket.js" */
/** @import { Company, Note } from "../messages.js" */
/** @import { Controls } from "./controls.js" */

// Most outages mend sooner than this, and nobody need hear of them.
const OUTAGE_GRACE_MS = 1200;
const TOAST_MS = 3000;
const TOAST_MS_PER_LETTER = 40;

export class Notices {
  /** @param {Controls} controls */
  constructor(controls) {
    this.controls = controls;
    /** The lobby or the table holds this, whichever is showing. */
    this.root = element(".notes");
    this.toastBox = document.body.appendChild(element(".toasts", { role: "status" }));
    /** @type {Note[]} */
    this.notes = [];
    /** @type {Outage | null} */
    this.outage = null;
    this.outageTimer = 0;
    this.toastTimer = 0;
    this.shown = "";
    /** @type {string[]} */
    this.passed = [];
    this.onResize = () => {};
  }

  /** @param {Company} company */
  setNotes({ notes, main }) {
    // During a hand, room is scarce: a note that asks for nothing is shown once, and for a moment.
    const isPassing = (/** @type {Note} */ note) =>
      !main.length && note.tone === "plain" && !note.buttons.length;
    const passing = notes.filter(isPassing);
    for (const { id, title, text } of passing)
      if (!this.passed.includes(id)) this.toast([title, text].filter(Boolean).join(" · "));
    this.passed = passing.map(({ id }) => id);
    this.notes = notes.filter((note) => !isPassing(note));
    this.draw();
  }

  /** @param {Outage | null} outage */
  setOutage(outage) {
    const hasBegun = outage && !this.outage;
    this.outage = outage;
    if (hasBegun) {
      this.outageTimer = setTimeout(() => {
        this.outageTimer = 0;
        this.draw();
      }, OUTAGE_GRACE_MS);
    } else if (!outage) {
      clearTimeout(this.outageTimer);
      this.outageTimer = 0;
    }
    this.draw();
  }

  /** @param {string} text */
  toast(text) {
    if (!text) return;
    fill(this.toastBox, element("p.toast", {}, text));
    clearTimeout(this.toastTimer);
    this.toastTimer = setTimeout(() => fill(this.toastBox), TOAST_MS + TOAST_MS_PER_LETTER * text.length);
  }

  /** @returns {Note | undefined} */
  get mostUrgent() {
    const { outage } = this;
    if (!outage || this.outageTimer) return this.notes[0];
    return { id: outage, tone: "bad", title: word(outage), text: word(`${outage}_text`), buttons: [] };
  }

  draw() {
    const note = this.mostUrgent;
    fill(
      this.root,
      note &&
        element(
          ".note",
          { "data-tone": note.tone, "data-note": note.id },
          element("p", {}, element("strong", {}, note.title), note.text && element("span", {}, note.text)),
          note.buttons.length > 0 && element(".row", {}, ...this.buttonsOf(note)),
        ),
    );
    if ((note?.id ?? "") === this.shown) return;
    this.shown = note?.id ?? "";
    announce(note && [note.title, note.text].join(" "));
    if (note?.tone === "call") callPlayer();
    this.onResize();
  }

  /**
   * There is room for one button. More wait in a sheet.
   * @param {Note} note
   */
  buttonsOf(note) {
    const { controls } = this;
    if (note.buttons.length === 1) return controls.buttons(note.buttons);
    const content = () => {
      const now = this.notes.find(({ id }) => id === note.id);
      const buttons = controls.buttons(now?.buttons, () => controls.sheet.close());
      return now && { title: now.title, body: [now.text && element("p", {}, now.text), ...buttons] };
    };
    const attributes = {
      "data-action": "answer",
      "data-tone": "primary",
      press: () => controls.sheet.open(content),
    };
    return [element("button.button", attributes, word("answer"))];
  }
}
