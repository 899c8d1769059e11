// The four seats round a small table. A seat that can be taken, swapped or freed is a button.

import { element } from "../shell/dom.js";
import { portrait } from "./portrait.js";

/** @import { Company, Sitter } from "../messages.js" */
/** @import { Controls } from "./controls.js" */

/**
 * @param {Company} company
 * @param {Controls} controls
 */
export function seatingPlan(company, controls) {
  return element(".seating", {}, ...company.seats.map((sitter) => chair(sitter, controls)));
}

/**
 * @param {Sitter} sitter
 * @param {Controls} controls
 */
function chair(sitter, controls) {
  const [first, second] = sitter.buttons;
  const state = { "data-place": sitter.place, "data-you": sitter.is_you, "data-person": sitter.is_person };
  const content = [
    portrait(sitter),
    element("strong", {}, sitter.name),
    element("span.role", {}, sitter.role),
  ];
  if (!first) return element(".chair", state, ...content);
  // A free seat says what a tap does. A person's seat first shows what can be done with it.
  if (!second && !sitter.is_person) {
    return element(
      "button.chair",
      { ...state, "data-action": first.action, press: () => controls.press(first) },
      ...content,
    );
  }
  const choices = () => ({
    title: sitter.name,
    body: controls.buttons(sitter.buttons, () => controls.sheet.close()),
  });
  const opens = {
    "data-action": `seat ${sitter.seat}`,
    "aria-haspopup": "dialog",
    press: () => controls.sheet.open(choices),
  };
  return element("button.chair", { ...state, ...opens }, ...content);
}
