// Buttons: those that the host describes, and the page's own.

import { asset, element } from "../shell/dom.js";
import { word } from "../shell/words.js";

/** @import { Button, Request, Term } from "../messages.js" */
/** @import { Sheet } from "../sheets/sheet.js" */

const SVG = "http://www.w3.org/2000/svg";

/** @type {Record<string, string>} */
let iconPaths = {};

export async function loadIcons() {
  iconPaths = await (await fetch(asset("icons.json"))).json();
}

/** @param {string} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", iconPaths[name] ?? "");
  return svg;
}

/**
 * A button that shows only an icon.
 * @param {string} name Its label is the word of that name.
 * @param {string} shape
 * @param {() => void} press
 */
export function tool(name, shape, press) {
  const attributes = { "data-tool": name, "aria-label": word(name), title: word(name), press };
  return element("button.tool", attributes, icon(shape));
}

export class Controls {
  /**
   * @param {(request: Request) => void} send
   * @param {Sheet} sheet
   */
  constructor(send, sheet) {
    this.send = send;
    this.sheet = sheet;
  }

  /**
   * @param {Button[] | undefined} buttons
   * @param {() => void} [sent]
   */
  buttons(buttons, sent) {
    return (buttons ?? []).map((button) => {
      const attributes = {
        "data-action": button.action,
        "data-tone": button.primary && "primary",
        disabled: button.disabled,
        press: () => this.press(button, sent),
      };
      return element("button.button", attributes, button.label);
    });
  }

  /**
   * @param {Button} button
   * @param {() => void} [sent]
   */
  press(button, sent) {
    const { confirm } = button;
    if (!confirm) {
      this.send(button.send);
      sent?.();
      return;
    }
    const close = () => this.sheet.close();
    const yes = this.buttons([{ ...button, confirm: undefined, primary: true }], close);
    this.sheet.open(() => ({
      title: confirm.title,
      body: [
        element("p", {}, confirm.text),
        element(".row", {}, this.own("cancel", word("cancel"), close), ...yes),
      ],
    }));
  }

  /**
   * @param {string} action
   * @param {string} label
   * @param {() => void} press
   * @param {string} [shape] An icon.
   */
  own(action, label, press, shape) {
    return element("button.button", { "data-action": action, press }, shape && icon(shape), label);
  }

  /**
   * One of the table's terms: its value, or its options for whoever may change it.
   * @param {Term} term
   */
  term(term) {
    const options = term.buttons.map((button) => {
      const state = { "data-action": button.action, "aria-pressed": String(Boolean(button.chosen)) };
      return element(
        "button",
        { ...state, disabled: button.disabled, press: () => this.press(button) },
        button.label,
      );
    });
    return element(
      options.length ? ".term" : ".term.fixed",
      {},
      element("h3", {}, term.title),
      options.length
        ? element(".options", { role: "group", "aria-label": term.title }, ...options)
        : element("strong", {}, term.value),
      term.line && element("p.small", {}, term.line),
    );
  }
}
