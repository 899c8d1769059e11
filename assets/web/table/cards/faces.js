// The pictures of the cards.

import { asset, element } from "../../shell/dom.js";
import { memory } from "../../shell/memory.js";

export const CARD_ASPECT = 350 / 250;
export const BACK = "backs/kantha.svg";
// The plain cards are light, so they come first.
const FACES = [..."789TAJQK"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
const FETCHED_AT_ONCE = 3;

/** Held so that the browser keeps them at hand. @type {Map<string, HTMLImageElement>} */
const fetched = new Map();

/** @param {string} face */
export function faceFile(face) {
  return `cards/${memory.fourColour ? "four_colour_large" : "large"}/${face}.svg`;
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

let isFetching = false;

/** Fetches the whole deck while the lobby shows, a few cards at a time, so that no card is dealt blank. */
export async function fetchDeck() {
  const wanted = [BACK, ...FACES.map(faceFile)].filter((file) => !fetched.has(file));
  if (isFetching || !wanted.length) return;
  isFetching = true;
  const fetchInTurn = async () => {
    for (let file = wanted.shift(); file; file = wanted.shift()) {
      const image = new Image();
      image.src = asset(file);
      await new Promise((settle) => Object.assign(image, { onload: settle, onerror: settle }));
      if (image.naturalWidth) fetched.set(file, image);
      else wanted.length = 0;
    }
  };
  await Promise.all(Array.from({ length: FETCHED_AT_ONCE }, fetchInTurn));
  isFetching = false;
}
