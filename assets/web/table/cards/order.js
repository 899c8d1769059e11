// The order in which the player holds their cards: sorted as they chose, until they move one.

import { memory } from "../../shell/memory.js";

/** @import { HeldCard, Model } from "../model.js" */

export class Order {
  constructor() {
    /** @type {string[]} The faces from left to right, once the player has arranged them. */
    this.arranged = [];
    this.sort = memory.sort;
    this.wasOver = false;
  }

  /** @param {Model} model */
  of(model) {
    const cards = [...(model.hand?.cards ?? [])];
    const isNewHand = this.wasOver && model.phase !== "over";
    if (isNewHand || this.sort !== memory.sort) this.arranged = [];
    this.wasOver = model.phase === "over";
    this.sort = memory.sort;
    const way = model.sorts?.findIndex(({ id }) => id === memory.sort) ?? -1;
    if (way >= 0) cards.sort((a, b) => (a.sort?.[way] ?? 0) - (b.sort?.[way] ?? 0));
    // Cards that came later go on the right, as they would in a real hand.
    const place = (/** @type {HeldCard} */ { card }) =>
      this.arranged.includes(card) ? this.arranged.indexOf(card) : this.arranged.length;
    return cards.sort((a, b) => place(a) - place(b));
  }

  /**
   * @param {HeldCard[]} cards As they lie now.
   * @param {HeldCard} moved
   * @param {number} place
   */
  move(cards, moved, place) {
    this.arranged = cards.map(({ card }) => card).filter((card) => card !== moved.card);
    this.arranged.splice(place, 0, moved.card);
  }
}
