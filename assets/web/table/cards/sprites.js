// The cards on the screen. Each is told where it now lies, and glides there from wherever it is.

import { isMotionReduced } from "../../device/screen.js";
import { asset, element, fill } from "../../shell/dom.js";
import { memory } from "../../shell/memory.js";
import { BACK, CARD_ASPECT, faceFile } from "./faces.js";

/**
 * @typedef {object} Spot
 * @property {number} x The card's centre, in the window's pixels.
 * @property {number} y
 * @property {number} width
 * @property {number} layer
 * @property {number} [angle] In degrees clockwise.
 * @property {string} [face] With none, the card is face down.
 * @property {string} [back] A file under assets/.
 * @property {"dim" | "glow" | "dragged" | "buried" | "gone"} [look]
 * @property {boolean} [isTrump]
 * @property {{led?: string, winner?: string}} [tags]
 * @property {number} [delay] The milliseconds before it sets off.
 */

/** @typedef {Map<string, Spot>} Spots */
/** @typedef {{box: HTMLElement, image: HTMLImageElement, tags: HTMLElement, spot: Spot, file?: string, glide?: Animation}} Sprite */

const GLIDE_MS = 320;
const FLIP_MS = 200;
const EASING = "cubic-bezier(0.2, 0.7, 0.2, 1)";
const SHAKE = [0, -7, 6, -4, 2, 0].map((pixels) => ({ transform: `translateX(${pixels}px)` }));

/** @param {Spot} spot */
function pose({ x, y, angle = 0 }) {
  return `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) rotate(${angle.toFixed(1)}deg)`;
}

/** @param {Spot} spot */
function fileOf({ face, back }) {
  return face ? faceFile(face) : (back ?? BACK);
}

/**
 * @param {Sprite | undefined} sprite
 * @param {Spot} spot
 */
function isShowing(sprite, spot) {
  return sprite?.file === fileOf(spot) && JSON.stringify(sprite.spot) === JSON.stringify(spot);
}

export class Sprites {
  constructor() {
    this.root = element(".cards", { "aria-hidden": "true" });
    /** @type {Map<string, Sprite>} */
    this.byId = new Map();
  }

  clear() {
    this.place(new Map());
  }

  /** @param {Spots} spots */
  place(spots) {
    for (const [id, { box }] of this.byId) {
      if (spots.has(id)) continue;
      box.remove();
      this.byId.delete(id);
    }
    // Every present pose is read before any is written, so that styles are worked out only once.
    const changed = [...spots].filter(([id, spot]) => !isShowing(this.byId.get(id), spot));
    const moves = changed.map(([id, spot]) => {
      const sprite = this.byId.get(id);
      return { id, spot, sprite, from: sprite && this.departure(sprite, spot) };
    });
    for (const { id, spot, sprite, from } of moves) this.move(sprite ?? this.add(id, spot), spot, from);
  }

  /**
   * Moves one card at once, as under a finger.
   * @param {string} id
   * @param {Spot} spot
   */
  put(id, spot) {
    const sprite = this.byId.get(id);
    if (sprite) this.move(sprite, spot);
  }

  /** @param {string} id */
  shake(id) {
    if (!isMotionReduced()) this.byId.get(id)?.image.animate(SHAKE, GLIDE_MS);
  }

  /**
   * The transform that shows the card where it is now, if it is to glide from there.
   * @param {Sprite} sprite
   * @param {Spot} spot
   */
  departure({ box, spot: old, glide }, spot) {
    const isStill = pose(old) === pose(spot) && old.width === spot.width;
    if (isStill || spot.look === "dragged" || isMotionReduced()) return undefined;
    const present = glide?.playState === "running" ? getComputedStyle(box).transform : pose(old);
    return `${present} scale(${old.width / spot.width})`;
  }

  /**
   * @param {string} id
   * @param {Spot} spot
   */
  add(id, spot) {
    const image = /** @type {HTMLImageElement} */ (element("img", { alt: "", draggable: "false" }));
    const tags = element("div");
    const box = this.root.appendChild(element(".card", {}, image, tags));
    const sprite = { box, image, tags, spot };
    this.byId.set(id, sprite);
    return sprite;
  }

  /**
   * @param {Sprite} sprite
   * @param {Spot} spot
   * @param {string} [from]
   */
  move(sprite, spot, from) {
    const { box, image, spot: old } = sprite;
    sprite.spot = spot;
    const [width, height] = [spot.width, spot.width * CARD_ASPECT];
    Object.assign(box.style, {
      width: `${width}px`,
      height: `${height}px`,
      margin: `${-height / 2}px ${-width / 2}px`,
      transform: pose(spot),
      zIndex: spot.layer,
    });
    if (box.dataset.look !== (spot.look ?? "")) box.dataset.look = spot.look ?? "";
    box.toggleAttribute("data-trump", Boolean(spot.isTrump));
    const tags = Object.entries(spot.tags ?? {});
    fill(
      sprite.tags,
      ...tags.map(([kind, text]) => text && element("span.card-tag", { "data-kind": kind }, text)),
    );
    if (sprite.file !== fileOf(spot)) image.src = asset(fileOf(spot));
    sprite.file = fileOf(spot);
    if (old.face !== spot.face && !isMotionReduced())
      image.animate({ transform: ["scaleX(0.1)", "none"] }, FLIP_MS);
    if (from || spot.look === "dragged") sprite.glide?.cancel();
    if (!from) return;
    const timing = {
      duration: GLIDE_MS / memory.speed,
      delay: (spot.delay ?? 0) / memory.speed,
      easing: EASING,
    };
    sprite.glide = box.animate(
      { transform: [from, `${pose(spot)} scale(1)`] },
      { ...timing, fill: "backwards" },
    );
  }
}
