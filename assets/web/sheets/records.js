// The sheets that are only read: the last trick, the score sheet and the rules in force.

import { element } from "../shell/dom.js";
import { word } from "../shell/words.js";
import { cardPicture } from "../table/cards/faces.js";

/** @import { Grid, Model, Rules } from "../table/model.js" */
/** @import { Content } from "./sheet.js" */

/**
 * The last trick, and under it the auction.
 * @param {Model} model
 * @returns {Content}
 */
export function lastTrick({ last_trick: trick, auction }) {
  const cards = (trick?.cards ?? []).map(({ name, card, label, tag }) =>
    element(
      "li",
      { "data-wins": Boolean(tag) },
      element("span.name", {}, name),
      cardPicture(card, label),
      tag && element("span.tag", {}, tag),
    ),
  );
  return {
    title: trick?.title ?? word("last_trick"),
    body: [
      cards.length > 0 && element("ol.last-trick", {}, ...cards),
      element("p.centred", {}, trick?.text ?? (cards.length ? "" : word("nothing"))),
      auction && element("h3", {}, auction.title),
      auction && grid(auction),
    ],
  };
}

/**
 * @param {Model} model
 * @param {string | null | undefined} tally
 * @returns {Content}
 */
export function scoreSheet({ score_sheet: sheet, status, result }, tally) {
  return {
    title: sheet?.title ?? word("score_sheet"),
    body: [
      sheet && element(".score-sheet", {}, grid(sheet)),
      element("p.small", {}, `${status.rules} · ${status.length}`),
      tally && element("p.small", {}, tally),
      result?.code_text && element("p.small.selectable", {}, result.code_text),
    ],
  };
}

/**
 * @param {Rules} rules
 * @returns {Content}
 */
export function rulesInForce(rules) {
  const ranks = (rules.ranks ?? []).map(({ rank, text }) =>
    element("li", {}, cardPicture(`${rank}H`, rank), text),
  );
  return {
    title: rules.title,
    body: [
      rules.ranks_title && element("h3", {}, rules.ranks_title),
      ranks.length > 0 && element("ol.ranks", {}, ...ranks),
      rules.total && element("p.small", {}, rules.total),
      ...rules.sections.flatMap(({ title, lines }) => [
        element("h3", {}, title),
        element("ul.lines", {}, ...lines.map((line) => element("li", {}, line))),
      ]),
    ],
  };
}

/** @param {Grid} table */
function grid({ head = [], rows = [], empty }) {
  if (!rows.length) return element("p.centred", {}, empty);
  const row = (/** @type {string} */ tag, /** @type {string[]} */ cells) =>
    element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  return element(
    "table",
    {},
    element("thead", {}, row("th", head)),
    element("tbody", {}, ...rows.map((cells) => row("td", cells))),
  );
}
