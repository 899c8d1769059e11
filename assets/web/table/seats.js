// A seat at the table: its portrait, its name, the place for its cards, and what it has said.

import { portrait } from "../company/portrait.js";
import { element } from "../shell/dom.js";

/** @import { Sitter, Talk } from "../messages.js" */
/** @import { SeatModel } from "./model.js" */

export const PLACES = /** @type {const} */ (["bottom", "left", "top", "right"]);

/**
 * @param {SeatModel} seat
 * @param {Sitter | undefined} sitter
 * @param {Talk | undefined} talk
 * @param {HTMLElement | null} dial
 */
export function seatContent(seat, sitter, talk, dial) {
  const tags = (seat.tags ?? []).map(({ kind, text }) => element("span.tag", { "data-kind": kind }, text));
  if (seat.best_bid) tags.push(element("span.tag", { "data-kind": "bid" }, seat.best_bid));
  if (sitter?.is_away) tags.unshift(element("span.tag", { "data-kind": "away" }, sitter.role));
  return [
    element(".holding"),
    element(".face", {}, portrait(sitter, talk?.expression), dial),
    element(".plate", {}, element("bdi.name", {}, sitter?.name ?? seat.name), element(".tags", {}, ...tags)),
    element(".calls", {}, seat.said && element("span.said", { "data-tone": seat.said.tone }, seat.said.text)),
    talk?.text && element("p.bubble", { "aria-hidden": "true" }, talk.text),
  ];
}
