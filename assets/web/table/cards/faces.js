// The pictures of the cards.

import { asset, element } from "../../shell/dom.js";
import { memory } from "../../shell/memory.js";

export const CARD_ASPECT = 350 / 250;
export const BACK = "backs/kantha.svg";
const SUITS = [..."SHDC"];
const FACES = [...[..."2789TJQKA"].flatMap((rank) => SUITS.map((suit) => rank + suit)), "joker", "reverse"];

/** Held so that the browser keeps them at hand. @type {Map<string, HTMLImageElement>} */
const fetched = new Map();

/** @param {string} face */
export function faceFile(face, fourColour = memory.fourColour) {
  return `cards/${fourColour ? "four_colour_large" : "large"}/${face}.svg`;
}

/** @param {string} suit */
export function suitFile(suit) {
  return `suits/${suit}.svg`;
}

/**
 * @param {string | undefined} face With none, the card is face down.
 * @param {string} label
 */
export function cardPicture(face, label) {
  return element("img.card-picture", {
    src: asset(face ? faceFile(face) : BACK),
    alt: label,
    draggable: "false",
  });
}

/**
 * Fetches every picture that could stand for a secret, always in the same order. If they were fetched as they
 * were needed, a proxy's log would show the player's hand and their trump.
 * @param {boolean} fourColour
 */
export async function fetchDeck(fourColour) {
  const files = [...FACES.map((face) => faceFile(face, fourColour)), ...SUITS.map(suitFile), BACK];
  const fetchOne = (/** @type {string} */ file) =>
    new Promise((onload, onerror) =>
      fetched.set(file, Object.assign(new Image(), { onload, onerror, src: asset(file) })),
    );
  await Promise.all(files.map(fetchOne));
}
