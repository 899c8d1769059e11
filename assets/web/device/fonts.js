// Phones have fonts for Bengali and Devanagari, but some computers do not.

const SAMPLES = ["ক", "क"];
const UNASSIGNED = "\u0378";

/** Lends the game's fonts to names in other scripts than the page's, where they would be blank. */
export function lendFonts() {
  const pen = document.createElement("canvas").getContext("2d");
  const width = (/** @type {string} */ letter) => pen?.measureText(letter).width;
  const lacksOne = SAMPLES.some((letter) => width(letter) === width(UNASSIGNED));
  document.documentElement.toggleAttribute("data-lacks-scripts", lacksOne);
}
