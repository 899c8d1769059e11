// A player's round picture.

import { element, picture } from "../shell/dom.js";
import { portraits } from "../shell/words.js";
import { icon } from "./controls.js";

/** @param {import("../messages.js").Sitter | undefined} sitter */
export function portrait(sitter, expression = "calm") {
  // The portraits that people choose have one expression.
  const face = portraits().includes(sitter?.portrait ?? "") ? "calm" : expression;
  return element(
    ".portrait",
    { "data-away": sitter?.is_away, "aria-hidden": "true" },
    sitter?.portrait
      ? picture(`characters/portraits/${sitter.portrait}-${face}.svg`)
      : element("span.initial", {}, sitter?.initial || icon("person")),
    sitter?.is_person && sitter.is_ready && element("span.ready", {}, icon("check")),
  );
}
