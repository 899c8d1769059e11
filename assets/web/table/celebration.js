// Marigold petals, for a match that is won.

import { element } from "../shell/dom.js";

const PETALS = 36;
const LONGEST_MS = 6000;

/** @param {HTMLElement} table */
export function celebrate(table) {
  const petals = Array.from({ length: PETALS }, () =>
    element("i", { "--from": Math.random(), "--drift": Math.random() - 0.5, "--lateness": Math.random() }),
  );
  const shower = table.appendChild(element(".petals", {}, ...petals));
  setTimeout(() => shower.remove(), LONGEST_MS);
}
