// The one dialog that slides over the table. It follows the game while it is open.

import { tool } from "../company/controls.js";
import { element, fill } from "../shell/dom.js";

/** @typedef {{title: string, body: import("../shell/dom.js").Child[]}} Content */

export class Sheet {
  constructor() {
    this.header = element("header");
    this.body = element(".sheet-body");
    this.frame = element(".sheet-frame", { tabindex: -1 }, this.header, this.body);
    this.dialog = /** @type {HTMLDialogElement} */ (
      element("dialog.sheet", { "aria-labelledby": "sheet-title" }, this.frame)
    );
    /** @type {(() => Content | null | undefined) | null} */
    this.content = null;
    this.dialog.onclick = (event) => {
      if (event.target === this.dialog) this.close();
    };
    this.dialog.oncancel = () => this.close();
    document.body.append(this.dialog);
  }

  /** @param {() => Content | null | undefined} content When it gives nothing, the sheet closes. */
  open(content) {
    this.content = content;
    fill(this.body);
    this.redraw();
    if (this.content !== null && !this.dialog.open) {
      this.dialog.showModal();
      this.frame.focus();
    }
  }

  redraw() {
    if (!this.content) return;
    const shown = this.content();
    if (!shown) {
      this.close();
      return;
    }
    fill(
      this.header,
      element("h2", { id: "sheet-title" }, shown.title),
      tool("close", "close", () => this.close()),
    );
    fill(this.body, ...shown.body);
  }

  close() {
    this.content = null;
    this.dialog.close();
    fill(this.body);
  }
}
