// The player's own cards: a tap raises one and a second tap plays it, a drag plays it or moves it along the fan.

import { announce } from "../../device/announcer.js";
import { playSound } from "../../device/sound.js";
import { element, fill } from "../../shell/dom.js";
import { word } from "../../shell/words.js";
import { dealDelay, handFan, LAYERS, trickSpot } from "./arrangement.js";
import { CARD_ASPECT } from "./faces.js";
import { Order } from "./order.js";

/** @import { HeldCard, Model } from "../model.js" */
/** @import { Questions } from "../questions.js" */
/** @import { Turn } from "../turn.js" */
/** @import { Places } from "./arrangement.js" */
/** @import { Spot, Spots, Sprites } from "./sprites.js" */

/** @typedef {{id: string, pointer: number, x: number, y: number, from: Spot, now: Spot | null}} Grip */

const SLOP_PIXELS = 9;
// These are in card widths.
const PLAYABLE_LIFT = 0.09;
const RAISED_LIFT = 0.3;
const PLAYING_DISTANCE = 0.75;

export class Hand {
  /**
   * @param {Turn} turn
   * @param {Questions} questions
   * @param {Sprites} sprites
   * @param {() => void} placeCards
   */
  constructor(turn, questions, sprites, placeCards) {
    this.turn = turn;
    this.questions = questions;
    this.sprites = sprites;
    this.placeCards = placeCards;
    this.order = new Order();
    /** @type {{card: HeldCard, spot: Spot}[]} From left to right. */
    this.held = [];
    /** @type {Grip | null} */
    this.grip = null;
    this.raised = "";
    this.warned = "";
    this.step = -1;
    this.wasDragged = false;
    this.root = element(".hand", { role: "group" });
    this.root.onpointerdown = (event) => this.take(event);
    this.root.onpointermove = (event) => this.drag(event);
    this.root.onpointerup = this.root.onpointercancel = (event) => this.release(event);
    this.root.oncontextmenu = (event) => event.preventDefault();
  }

  /**
   * Lays out the cards, and a button over the part of each that shows.
   * @param {Model} model
   * @param {Places} places
   * @returns {Spots}
   */
  arrange(model, places) {
    const { turn } = this;
    if (this.step !== turn.playback.step) this.raised = this.warned = "";
    this.step = turn.playback.step;
    const all = this.order.of(model);
    // A card goes to the trick as it is played, without waiting for the host.
    const played = all.find(({ action }) => action && action === turn.sent);
    const cards = all.filter((card) => card !== played);
    const fan = handFan(places.hand, cards.length);
    this.held = fan.flatMap((spot, place) => {
      const card = cards[place];
      return card
        ? { card, spot: { ...spot, ...this.poseOf(card, spot, model), delay: dealDelay(model, place) } }
        : [];
    });
    if (!cards.some(({ id }) => id === this.grip?.id)) this.grip = null;
    if (!this.grip?.now) fill(this.root, ...this.held.map((_, place) => this.button(place, places.hand)));
    const spots = new Map(this.held.map(({ card, spot }) => [card.id, spot]));
    if (this.grip?.now) spots.set(this.grip.id, this.grip.now);
    if (played) spots.set(played.id, { ...trickSpot(0, places), face: played.card });
    return spots;
  }

  /**
   * @param {HeldCard} card
   * @param {Spot} spot
   * @param {Model} model
   * @returns {Partial<Spot>}
   */
  poseOf(card, spot, model) {
    const isChoosing = this.turn.mayAct && Boolean(model.hand?.to_play);
    const isRaised = card.id === this.raised || card.id === model.holdings[0]?.lifted;
    const lift = isRaised ? RAISED_LIFT : isChoosing && card.action ? PLAYABLE_LIFT : 0;
    const isDim = (isChoosing && !card.action) || (model.holdings[0]?.sits_out && !model.result);
    const look = isRaised || card.glow ? "glow" : isDim ? "dim" : undefined;
    return { y: spot.y - lift * spot.width, face: card.card, isTrump: card.trump, look };
  }

  /**
   * @param {number} place
   * @param {DOMRect} box
   */
  button(place, box) {
    const [held, next] = this.held.slice(place);
    if (!held) return null;
    const { card, spot } = held;
    const action = this.turn.mayAct ? card.action : undefined;
    const attributes = {
      "data-card": card.card,
      "data-action": action,
      "aria-label": card.label,
      "aria-pressed": action && String(card.id === this.raised),
      "aria-disabled": !action && "true",
      "--x": `${spot.x - box.left}px`,
      "--y": `${spot.y - box.top}px`,
      "--card-width": `${spot.width}px`,
      "--card-height": `${spot.width * CARD_ASPECT}px`,
      "--showing": `${next ? next.spot.x - spot.x + 1 : spot.width}px`,
      "--turn": `${spot.angle}deg`,
    };
    return element("button", { ...attributes, press: (event) => this.tap(card, event) });
  }

  /**
   * @param {HeldCard} card
   * @param {Event} event
   */
  tap(card, event) {
    // A key or a screen reader makes a click with no count, and neither slips.
    const isDeliberate = event instanceof UIEvent && event.detail === 0;
    if (this.wasDragged && !isDeliberate) return;
    if (isDeliberate || card.id === this.raised || !card.action || !this.turn.mayAct) {
      this.play(card);
      return;
    }
    this.raised = card.id;
    announce(word("tap_again"));
    this.questions.say(word("tap_again"), "turn");
  }

  lower() {
    this.raised = "";
    this.placeCards();
  }

  /** @param {HeldCard} card */
  play(card) {
    const { turn } = this;
    if (!turn.mayAct) {
      this.sprites.shake(card.id);
    } else if (!card.action) {
      this.raised = "";
      this.refuse(card, turn.playback.model?.hand?.barred);
    } else if (card.warning && this.warned !== card.id) {
      this.warned = card.id;
      this.refuse(card, card.warning);
    } else {
      turn.act(card.action);
    }
  }

  /**
   * @param {HeldCard} card
   * @param {string | undefined} reason
   */
  refuse(card, reason) {
    this.sprites.shake(card.id);
    void playSound("refuse");
    if (!reason) return;
    announce(reason);
    this.questions.say(reason, "bad");
  }

  /** @param {PointerEvent} event */
  take(event) {
    if (!event.isPrimary || event.button !== 0) return;
    const face = event.target instanceof HTMLElement && event.target.dataset.card;
    const held = this.held.find(({ card }) => card.card === face);
    this.wasDragged = false;
    this.grip = held
      ? {
          id: held.card.id,
          pointer: event.pointerId,
          x: event.clientX,
          y: event.clientY,
          from: held.spot,
          now: null,
        }
      : null;
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const { grip } = this;
    if (grip?.pointer !== event.pointerId || !event.buttons) return;
    const [across, down] = [event.clientX - grip.x, event.clientY - grip.y];
    if (!grip.now && Math.hypot(across, down) < SLOP_PIXELS) return;
    if (!grip.now) this.root.setPointerCapture(event.pointerId);
    this.wasDragged = true;
    const { from } = grip;
    grip.now = { ...from, x: from.x + across, y: from.y + down, layer: LAYERS.dragged, look: "dragged" };
    this.sprites.put(grip.id, grip.now);
    // A card that is on its way up to the table leaves the order alone.
    if (-down < RAISED_LIFT * from.width) this.makeRoom(grip.id, grip.now.x);
  }

  /**
   * @param {string} id
   * @param {number} x
   */
  makeRoom(id, x) {
    const distances = this.held.map(({ spot }) => Math.abs(spot.x - x));
    const nearest = distances.indexOf(Math.min(...distances));
    const cards = this.held.map(({ card }) => card);
    const moved = cards.find((card) => card.id === id);
    if (!moved || cards[nearest] === moved) return;
    this.order.move(cards, moved, nearest);
    this.placeCards();
  }

  /** @param {PointerEvent} event */
  release(event) {
    const { grip } = this;
    if (grip?.pointer !== event.pointerId) return;
    this.grip = null;
    const card = this.held.find((held) => held.card.id === grip.id)?.card;
    if (!grip.now || !card) return;
    if (event.type === "pointerup" && grip.y - event.clientY > PLAYING_DISTANCE * grip.from.width)
      this.play(card);
    this.turn.draw();
  }
}
