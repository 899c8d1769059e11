// The pile of low cards, and on either side of it the sixes with which a team keeps its score.

import { asset, element, picture } from "../shell/dom.js";
import { CARD_ASPECT } from "./cards/faces.js";

/** @import { Model, Side } from "./model.js" */

const BACKS = ["ours", "theirs"];

/** @type {{card: [number, number], covers: {x: number, y: number, angle: number}[]}} */
let poses = { card: [1, 1], covers: [] };

export async function loadCovers() {
  poses = await (await fetch(asset("cards/score/covers.json"))).json();
}

/**
 * @param {Model} model
 * @param {() => void} peek
 */
export function scoresContent({ sides, won, pile }, peek) {
  const [ours, theirs] = sides.map((side, index) => team(side, index, won[index]?.length ?? 0));
  const middle = element(
    pile.peek ? "button.pile" : ".pile",
    { "data-marked": Boolean(pile.marker), ...(pile.peek && { "data-tool": "peek", peek }) },
    element("span.pile-place"),
    element("span.pile-label", {}, pile.label),
    pile.peek && element("span.unseen", {}, pile.peek.label),
  );
  return [ours, middle, theirs];
}

/**
 * @param {Side} side
 * @param {number} index
 * @param {number} tricks
 */
function team(side, index, tricks) {
  const taken = Array.from({ length: tricks }, () => element("i"));
  return element(
    ".team",
    { "data-side": index },
    element("p", {}, element("span", {}, side.name), element("strong", {}, side.score_text)),
    element(
      ".sixes",
      coverPose(Math.abs(side.score)),
      picture(`cards/score/${side.six}.svg`, "img.six"),
      picture(`cards/score/${BACKS[index]}.svg`, "img.cover"),
    ),
    element(".tricks", tricks ? { role: "img", "aria-label": side.tricks } : {}, ...taken),
  );
}

/**
 * Where the cover lies to show that many pips, in card widths, and the shift that keeps the pair centred.
 * @param {number} pips
 */
function coverPose(pips) {
  const { x, y, angle } = poses.covers[pips] ?? { x: 0, y: 0, angle: 0 };
  const [across, down] = [x / poses.card[0], y / poses.card[0]];
  const turn = (angle * Math.PI) / 180;
  const [cos, sin] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
  const middle = (/** @type {number} */ offset, /** @type {number} */ reach, /** @type {number} */ half) =>
    (Math.min(-half, offset - reach) + Math.max(half, offset + reach)) / 2;
  return {
    "--across": across,
    "--down": down,
    "--turn": `${-angle}deg`,
    "--shift-x": -middle(across, (cos + CARD_ASPECT * sin) / 2, 1 / 2),
    "--shift-y": -middle(down, (sin + CARD_ASPECT * cos) / 2, CARD_ASPECT / 2),
  };
}
