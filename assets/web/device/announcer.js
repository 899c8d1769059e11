// Tells a screen reader what happens at the table.

import { element } from "../shell/dom.js";

const LINES_KEPT = 6;
const log = document.body.appendChild(element(".unseen", { id: "announcements", role: "log" }));

/** @param {string | undefined} text */
export function announce(text) {
  if (!text) return;
  log.append(element("p", {}, text));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}
