// The plaque that keeps the call, trump, the stake and each side's points in sight.

import { asset, element } from "../shell/dom.js";
import { memory } from "../shell/memory.js";

import { suitFile } from "./cards/faces.js";

/** @import { Model, Side } from "./model.js" */

/** @param {Model} model */
export function statusContent({ phase, status, sides }) {
  const facts = (status.rows ?? []).map(({ kind, label, text, suit, tone }) =>
    element(
      "p.fact",
      { "data-kind": kind, "data-tone": tone },
      element("span", {}, label),
      element("strong", {}, suit && suitSign(suit), kind === "marriage" ? element("bdi", {}, text) : text),
    ),
  );
  return [
    element("p.call", {}, element("strong", {}, status.title), element("bdi", {}, status.name)),
    element(".facts", {}, ...facts),
    phase !== "auction"
      ? element(".race", {}, ...sides.map(progress))
      : element(
          "p.format",
          {},
          element("span", {}, status.rules),
          element("span.standing", {}, sides.map((side) => `${side.name} ${side.score_text}`).join(" · ")),
          element("span", {}, status.length),
        ),
  ];
}

/** @param {string} suit */
function suitSign(suit) {
  const shape = `url("${asset(suitFile(suit))}")`;
  return element("i.suit", { "data-suit": suit, "data-four-colour": memory.fourColour, "--shape": shape });
}

/**
 * @param {Side} side
 * @param {number} index
 */
function progress(side, index) {
  return element(
    "p.progress",
    { "data-side": index, "data-enough": side.enough },
    element("span", {}, side.name),
    element("i.bar", { "--share": Math.min(1, side.share ?? 0) }),
    element("strong", {}, side.progress),
  );
}
