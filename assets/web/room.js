// Everything past the name form: it hands each of the host's messages to the screen that shows it.

import { Controls, loadIcons } from "./company/controls.js";
import { Lobby } from "./company/lobby.js";
import { Notices } from "./company/notices.js";
import { lendFonts } from "./device/fonts.js";
import { keepAwake } from "./device/screen.js";
import { soundAfterTouch } from "./device/sound.js";
import { Visit } from "./link/visit.js";
import { Menu } from "./sheets/menu.js";
import { Sheet } from "./sheets/sheet.js";
import { asset, element } from "./shell/dom.js";
import { memory } from "./shell/memory.js";
import { word } from "./shell/words.js";
import { fetchDeck } from "./table/cards/faces.js";
import { loadCovers } from "./table/scores.js";
import { Table } from "./table/table.js";

/** @import { Outage } from "./link/socket.js" */
/** @import { Company, ErrorMessage, HostMessage, Wish } from "./messages.js" */
/** @import { Entrance } from "./shell/entrance.js" */

const STYLES = ["company", "sheets", "table", "cards", "questions", "layouts", "places"];

/** @param {Entrance} entrance */
export async function openRoom(entrance) {
  lendFonts();
  await Promise.all([loadIcons(), loadCovers(), fetchDeck(memory.fourColour), ...STYLES.map(loadStyle)]);
  soundAfterTouch();
  return new Room(entrance);
}

/** @param {string} name */
function loadStyle(name) {
  return new Promise((resolve, reject) => {
    const link = element("link", { rel: "stylesheet", href: asset(`web/styles/${name}.css`) });
    link.onload = resolve;
    link.onerror = reject;
    document.head.append(link);
  });
}

class Room {
  /** @param {Entrance} entrance */
  constructor(entrance) {
    this.entrance = entrance;
    /** @type {Company | null} */
    this.company = null;
    this.visit = new Visit(
      (message) => this.receive(message),
      (outage) => this.showOutage(outage),
    );
    this.sheet = new Sheet();
    this.controls = new Controls((request) => this.visit.send(request), this.sheet);
    this.notices = new Notices(this.controls);
    const scene = { company: () => this.company, model: () => this.table.model, redraw: () => this.draw() };
    const menu = new Menu(this.controls, scene);
    this.lobby = new Lobby(this.controls, menu, this.notices);
    /** @type {Table} */
    this.table = new Table(this.visit, this.controls, menu, this.notices);
  }

  /** @param {Wish} wish */
  enter(wish) {
    this.visit.begin(wish);
  }

  /** @param {HostMessage} message */
  receive(message) {
    switch (message.type) {
      case "company":
        // The first on a socket has every field.
        this.company = /** @type {Company} */ ({ ...this.company, ...message });
        this.notices.setOutage(null);
        this.draw();
        break;
      case "model":
        this.table.receive(message);
        if (message.fresh) this.draw();
        break;
      case "clock":
        this.table.clock.set(message);
        break;
      case "said":
        this.table.voices.hear(message);
        if (!this.lobby.root.hidden) this.lobby.hear(message);
        break;
      case "notice":
        this.notices.toast(message.text);
        break;
      case "waiting":
        this.leaveTable(message.title, message.text, [
          ...this.controls.buttons(message.buttons),
          this.cancel(),
        ]);
        break;
      case "left":
        this.leaveTable(message.title, message.text, this.entrance.waysOn(false));
        break;
      case "error":
        this.showError(message);
        break;
    }
  }

  draw() {
    if (!this.company) return;
    const isPlaying = this.company.stage !== "lobby";
    // The match's first model is on its way, so whatever is showing stays for a moment.
    if (isPlaying && !this.table.model) return;
    if (isPlaying && !this.lobby.root.hidden) this.sheet.close();
    this.entrance.hide();
    document.body.dataset.cloth = (isPlaying && this.company.place) || "";
    this.notices.setNotes(this.company);
    this.lobby.show(isPlaying ? null : this.company);
    this.table.show(isPlaying ? this.company : null);
    this.sheet.redraw();
    keepAwake(true);
  }

  /** @param {ErrorMessage} error */
  showError(error) {
    if (this.visit.isAtTable) {
      this.notices.toast(error.text ?? error.title ?? "");
      this.table.draw();
    } else {
      const buttons = [...this.controls.buttons(error.buttons), ...this.entrance.waysOn(true)];
      this.leaveTable(error.title ?? "", error.text ?? "", buttons);
    }
  }

  /** @param {Outage} outage */
  showOutage(outage) {
    if (this.company) {
      this.notices.setOutage(outage);
    } else {
      const trouble = outage === "blocked" ? outage : "unanswered";
      this.entrance.tell(word(trouble), word(`${trouble}_text`), [this.cancel()]);
    }
  }

  cancel() {
    return this.controls.own("cancel", word("cancel"), () => {
      this.visit.end();
      this.entrance.askName();
    });
  }

  /**
   * @param {string} title
   * @param {string} text
   * @param {HTMLElement[]} buttons
   */
  leaveTable(title, text, buttons) {
    this.company = null;
    document.body.dataset.cloth = "";
    this.sheet.close();
    this.notices.setOutage(null);
    this.lobby.show(null);
    this.table.forget();
    keepAwake(false);
    this.entrance.tell(title, text, buttons);
  }
}
