// Where each card of a model lies, given the places that the style sheets have laid out.

import { CARD_ASPECT } from "./faces.js";

/** @import { Holding, Model } from "../model.js" */
/** @import { Spot, Spots } from "./sprites.js" */

/** @typedef {{hand: DOMRect, trick: DOMRect, pile: DOMRect, holdings: DOMRect[], faces: DOMRect[]}} Places */

// These interleave with the z-indices of the style sheets: a portrait is at 60, and a panel at 200.
export const LAYERS = { pile: 2, stock: 10, holding: 45, trick: 70, hand: 80, raised: 220, dragged: 240 };
const PILE_BACK = "cards/score/pile.svg";
const DEAL_GAP_MS = 35;
const TOWARDS = /** @type {const} */ ([
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 0],
]);
const TRICK_HEIGHT = 2.12 * CARD_ASPECT; // in card widths
const TRICK_ANGLES = [2, -6, -2, 6];

/** @param {DOMRect} box */
function centre(box) {
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/**
 * @param {Model} model
 * @param {Places} places
 * @param {Spots} hand The player's own cards, if they hold any.
 * @param {boolean} isPeeking
 * @returns {Spots}
 */
export function arrange(model, places, hand, isPeeking) {
  const others = model.holdings.flatMap((holding, index) =>
    index === 0 && hand.size ? [] : held(holding, index, model, places),
  );
  return new Map([
    ...stock(model, places),
    ...swept(model, places),
    ...others,
    ...hand,
    ...trick(model, places),
    ...marriage(model, places),
    ...pile(model, places, isPeeking),
  ]);
}

/**
 * Cards that overlap along a shallow arc, and fill the box at most.
 * @param {DOMRect} box
 * @param {number} count
 * @param {{width: number, step: number, turn: number, layer: number}} shape `step` is in card widths.
 * @returns {Spot[]}
 */
export function fan(box, count, { width, step, turn, layer }) {
  const { x, y } = centre(box);
  const overhang = width * CARD_ASPECT * Math.sin((((count - 1) * turn) / 2) * (Math.PI / 180));
  const gap = Math.min(step * width, (box.width - width - overhang) / Math.max(1, count - 1));
  const drop = (gap * turn * Math.PI) / 360;
  return Array.from({ length: count }, (_, index) => {
    const offset = index - (count - 1) / 2;
    return {
      x: x + offset * gap,
      y: y + drop * (offset ** 2 - (count - 1) ** 2 / 8),
      width,
      angle: offset * turn,
      layer: layer + index,
    };
  });
}

/**
 * @param {DOMRect} box
 * @param {number} count
 */
export function handFan(box, count) {
  const width = Math.min((box.height * 0.86) / CARD_ASPECT, box.width * 0.26);
  return fan(box, count, { width, step: 0.62, turn: 1.7, layer: LAYERS.hand });
}

/**
 * Face-up cards in one row, or in two where the box is nearly square.
 * @param {DOMRect} box
 * @param {number} count
 */
function laidOut(box, count) {
  const shape = { step: 0.7, turn: 0, layer: LAYERS.holding };
  if (box.width > 1.8 * box.height) return fan(box, count, { ...shape, width: box.height / CARD_ASPECT });
  const width = Math.min(box.width / 2.4, box.height / (1.68 * CARD_ASPECT));
  const first = Math.ceil(count / 2);
  const row = (/** @type {number} */ side, /** @type {number} */ length, /** @type {number} */ layer) =>
    fan(box, length, { ...shape, width, layer }).map((spot) => ({
      ...spot,
      y: spot.y + side * 0.34 * CARD_ASPECT * width,
    }));
  return [...row(-1, first, shape.layer), ...row(1, count - first, shape.layer + first)];
}

/**
 * @param {Holding} holding
 * @param {number} index
 * @param {Model} model
 * @param {Places} places
 * @returns {[string, Spot][]}
 */
function held({ ids = [], faces, sits_out, lifted }, index, model, places) {
  const box = places.holdings[index] ?? places.hand;
  const closed = { width: box.height / CARD_ASPECT, step: sits_out ? 0.03 : 0.3, turn: sits_out ? 0 : 4 };
  const spots =
    index === 0
      ? handFan(places.hand, ids.length)
      : faces
        ? laidOut(box, ids.length)
        : fan(box, ids.length, { ...closed, layer: LAYERS.holding });
  return spots.map((spot, place) => [
    ids[place] ?? "",
    {
      ...spot,
      y: spot.y - (ids[place] === lifted ? spot.width / 6 : 0),
      face: faces?.[place],
      look: sits_out && !faces ? "dim" : undefined,
      delay: dealDelay(model, place),
    },
  ]);
}

/**
 * @param {Model} model
 * @param {number} place
 */
export function dealDelay(model, place) {
  return model.stage === "dealing" ? (place % 4) * DEAL_GAP_MS : 0;
}

/**
 * @param {Model} model
 * @param {string | undefined} seat
 */
function placeOf(model, seat) {
  return model.seats.findIndex((sitter) => sitter.seat === seat);
}

/** @param {Places} places */
function trickWidth({ trick: box, hand }) {
  return Math.min(box.width / 3.25, box.height / TRICK_HEIGHT, hand.height * 0.56);
}

/**
 * Where there is height to spare, the trick lies nearer the player than the pile.
 * @param {Places} places
 */
function trickCentre(places) {
  const { x, y } = centre(places.trick);
  return { x, y: y + 0.3 * (places.trick.height - TRICK_HEIGHT * trickWidth(places)) };
}

/**
 * Where the seat at that place puts its card.
 * @param {number} place
 * @param {Places} places
 * @returns {Spot}
 */
export function trickSpot(place, places) {
  const { x, y } = trickCentre(places);
  const width = trickWidth(places);
  const [across, down] = TOWARDS[place] ?? [0, 0];
  const spot = { x: x + across * 1.08 * width, y: y + down * 0.52 * CARD_ASPECT * width };
  return { ...spot, width, angle: TRICK_ANGLES[place], layer: LAYERS.trick + 4 };
}

/**
 * @param {Model} model
 * @param {Places} places
 * @returns {[string, Spot][]}
 */
function trick(model, places) {
  const { cards = [], leader, winner, led_tag, winner_tag } = model.trick ?? {};
  return cards.map(({ seat, id, card }, order) => {
    const isWinning = seat === winner && winner_tag !== undefined;
    const hasLed = seat === leader && model.stage !== "trick_won";
    const tags = { led: hasLed ? led_tag : undefined, winner: isWinning ? winner_tag : undefined };
    const marks = { face: card, tags, layer: LAYERS.trick + (isWinning ? 5 : order) };
    return [
      id,
      { ...trickSpot(placeOf(model, seat), places), ...marks, look: isWinning ? "glow" : undefined },
    ];
  });
}

/** @type {Map<string, number>} The place of the seat that took each card, as last seen. */
const takenBy = new Map();

/**
 * A trick slides to whoever won it, and fades there.
 * @param {Model} model
 * @param {Places} places
 * @returns {[string, Spot][]}
 */
function swept(model, places) {
  for (const { id } of model.trick?.cards ?? []) takenBy.set(id, placeOf(model, model.trick?.winner));
  return model.won.flatMap((tricks, side) =>
    tricks.flat().map((id) => {
      const box = places.faces[takenBy.get(id) ?? side] ?? places.trick;
      return /** @type {[string, Spot]} */ ([
        id,
        { ...centre(box), width: box.width / 2, layer: LAYERS.stock, look: "gone" },
      ]);
    }),
  );
}

/**
 * @param {Model} model
 * @param {Places} places
 * @returns {[string, Spot][]}
 */
function marriage(model, places) {
  const cards = model.marriage?.cards ?? [];
  const shape = { width: trickWidth(places) * 1.3, step: 0.85, turn: 12, layer: LAYERS.raised };
  return fan(places.trick, cards.length, shape).map((spot, index) => [
    cards[index]?.id ?? "",
    { ...spot, face: cards[index]?.card, look: "glow" },
  ]);
}

/**
 * The cards still to be dealt, and the shuffle.
 * @param {Model} model
 * @param {Places} places
 * @returns {[string, Spot][]}
 */
function stock(model, places) {
  const { ids = [], seat } = model.stock ?? {};
  const { x, y } = centre(places.trick);
  const width =
    places.hand.width > 0
      ? Math.min(places.trick.height * 0.5, (places.faces[1]?.width ?? 0) * (seat ? 0.8 : 1.3))
      : 0;
  const [across] = TOWARDS[placeOf(model, seat)] ?? [0];
  const isParted = model.stage === "split" || model.stage === "cut";
  return ids.map((id, index) => {
    const half = index < ids.length / 2 ? -1 : 1;
    const rise = (isParted ? index % (ids.length / 2) : index) * width * 0.005;
    const spot = {
      x: x + (isParted ? half * 0.62 * width : 0) - rise / 2,
      y: y - rise,
      angle: model.stage === "split" ? half * -14 : across * 8,
      delay: model.stage === "riffled" ? (index % (ids.length / 2)) * 14 : 0,
    };
    const look = index % (ids.length / 2) === 0 ? undefined : "buried";
    return [id, { ...spot, width, layer: LAYERS.stock + index, look }];
  });
}

/**
 * @param {Model} model
 * @param {Places} places
 * @param {boolean} isPeeking
 * @returns {[string, Spot][]}
 */
function pile({ pile: { marker, peek } }, places, isPeeking) {
  const { x, y } = centre(places.pile);
  const width = places.pile.height / CARD_ASPECT;
  /** @type {[string, Spot][]} */
  const spots = [
    ["pile", { x: x - (marker ? 0.58 * width : 0), y, width, back: PILE_BACK, layer: LAYERS.pile + 1 }],
  ];
  const id = marker?.id ?? "marker";
  const back = marker?.id ? undefined : PILE_BACK;
  const under = { x: x + 0.42 * width, y, width, angle: 90, back, layer: LAYERS.pile };
  /** @type {Spot} */
  const raised = {
    ...centre(places.trick),
    width: trickWidth(places) * 1.5,
    layer: LAYERS.raised,
    look: "glow",
  };
  if (!marker) spots.push([id, { ...under, x, angle: 0 }]);
  else if (isPeeking && peek)
    spots.push([
      id,
      { ...under, width: width * 2, y: y + width / 2, angle: 0, face: peek.face, layer: LAYERS.raised },
    ]);
  else if (marker.place === "raised") spots.push([id, { ...raised, face: marker.face }]);
  else if (marker.place === "beside")
    spots.push([
      id,
      { x: x + 0.58 * width, y, width: width * 1.12, angle: 4, face: marker.face, layer: LAYERS.pile + 2 },
    ]);
  else
    spots.push([id, { ...under, x: under.x + (marker.place === "picked" ? 0.5 * width : 0), look: "glow" }]);
  // The place has no size while a note has taken its room.
  return spots.filter(([, spot]) => spot.width > 0);
}
