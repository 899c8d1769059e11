// Starts the page: the name form comes first, and the table loads while the name is typed.

import { Entrance } from "./shell/entrance.js";
import { seatToken } from "./shell/memory.js";
import { loadWords, preferredLanguage, word } from "./shell/words.js";

/** @import { Wish } from "./messages.js" */

async function start() {
  // A second invitation, opened in the same tab, changes only the part after the #.
  addEventListener("hashchange", () => location.reload());
  await loadWords(preferredLanguage());
  const entrance = new Entrance(enter);
  const code = entrance.invitedCode;
  const isReturning = code !== "" && seatToken(code) !== undefined;
  if (!isReturning) entrance.askName();
  const room = import("./room.js").then((module) => module.openRoom(entrance)).catch(() => null);
  if (isReturning) await enter({ type: "join", table: code });

  /** @param {Wish} wish */
  async function enter(wish) {
    entrance.wait();
    const opened = await room;
    if (opened) opened.enter(wish);
    else entrance.tell(word("unanswered"), word("unloaded_text"), [entrance.reloadButton()]);
  }
}

void start();
