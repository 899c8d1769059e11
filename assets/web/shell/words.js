// The page's few words, which the host serves from the game's own catalogues.

import { asset } from "./dom.js";
import { memory } from "./memory.js";

const LANGUAGES = ["en", "bn", "hi", "ne"];
const RETRY_MS = 2000;

/** @type {{languages: Record<string, string>, digits: string, portraits: string[], text: Record<string, string>}} */
let words = { languages: {}, digits: "", portraits: [], text: {} };
let wanted = "";

export function preferredLanguage() {
  const codes = [memory.language, ...navigator.languages].map((tag) => tag.toLowerCase().split("-")[0] ?? "");
  return codes.find((code) => LANGUAGES.includes(code)) ?? "en";
}

/**
 * Keeps trying until the words arrive, or until another language is asked for.
 * @param {string} code
 */
export async function loadWords(code) {
  wanted = code;
  while (wanted === code) {
    const loaded = await fetch(asset(`words/${code}.json`))
      .then((response) => response.json())
      .catch(() => null);
    if (loaded && wanted === code) {
      words = loaded;
      document.documentElement.lang = code;
      document.title = word("game");
      return;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

export function language() {
  return document.documentElement.lang;
}

/** Each language's code, and its name in itself. */
export function languages() {
  return Object.entries(words.languages);
}

/** The names of those that a person may choose. */
export function portraits() {
  return words.portraits;
}

/** @param {string} key */
export function word(key) {
  return words.text[key] ?? "";
}

/** @param {number} count */
export function inDigits(count) {
  return String(count).replace(/\d/g, (digit) => words.digits[Number(digit)] ?? digit);
}
