// The table's code, and the link that a player passes on to friends.

import { element, find } from "../shell/dom.js";
import { word } from "../shell/words.js";

/** @import { Controls } from "./controls.js" */

// Such a link would lead each friend to their own device.
const isOwnDevice = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/**
 * @param {string} code
 * @param {Controls} controls
 */
export function invitation(code, controls) {
  return element(
    ".invitation",
    {},
    element(
      "p",
      {},
      element("span.small", {}, word("code")),
      element("strong.code", { translate: "no" }, code),
    ),
    !isOwnDevice && controls.own("invite", word("invite"), () => invite(controls), "friends"),
  );
}

/** @param {Controls} controls */
function invite(controls) {
  const { sheet } = controls;
  let label = "copy";
  const copy = () => {
    /** @type {HTMLInputElement} */ (find(sheet.body, "input")).select();
    // A page on plain HTTP has no navigator.clipboard.
    if (document.execCommand("copy")) label = "copied";
    sheet.redraw();
  };
  const share = () => navigator.share({ title: word("game"), url: location.href }).catch(() => null);
  sheet.open(() => ({
    title: word("invite"),
    body: [
      element("input", { readonly: true, value: location.href, "aria-label": word("invite") }),
      controls.own("copy", word(label), copy, label === "copy" ? "copy" : "check"),
      "share" in navigator && controls.own("share", word("share"), share, "friends"),
    ],
  }));
}
