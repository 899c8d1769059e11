// The types of the presenter's model (docs/reference/protocol.md). No browser loads this file.
// The host leaves out a field that would be false, null or empty.

/** @typedef {{seat: string, id: string, card: string, label: string}} PlayedCard */

/**
 * @typedef {object} SeatModel
 * @property {string} seat
 * @property {string} name
 * @property {0 | 1} side
 * @property {{kind: string, text: string}[]} [tags]
 * @property {{text: string, tone?: string}} [said]
 * @property {string} [best_bid]
 */

/** @typedef {{seat: string, ids?: string[], faces?: string[], sits_out?: boolean, lifted?: string}} Holding */

/**
 * @typedef {object} HeldCard
 * @property {string} id
 * @property {string} card
 * @property {string} label
 * @property {string} [action]
 * @property {boolean} [trump]
 * @property {boolean} [glow]
 * @property {string} [warning]
 * @property {number[]} [sort]
 */

/**
 * @typedef {object} Trick
 * @property {PlayedCard[]} [cards]
 * @property {string} [leader]
 * @property {string} [winner]
 * @property {string} [led_tag]
 * @property {string} [winner_tag]
 */

/**
 * @typedef {object} Pile
 * @property {string} label
 * @property {{place: "picked" | "under" | "raised" | "beside", face?: string, id?: string}} [marker]
 * @property {{face: string, label: string}} [peek]
 */

/**
 * @typedef {object} Status
 * @property {string} title
 * @property {string} [name]
 * @property {{kind: string, label: string, text: string, suit?: string, tone?: string}[]} [rows]
 * @property {string} rules
 * @property {string} length
 */

/**
 * @typedef {object} Side
 * @property {string} name
 * @property {number} score
 * @property {string} score_text
 * @property {string} six
 * @property {string} [tricks]
 * @property {string} [progress]
 * @property {number} [share]
 * @property {boolean} [enough]
 */

/** @typedef {{action: string, label: string, tone?: string, face?: string, note?: string}} Choice */

/**
 * @typedef {object} Question
 * @property {"auction" | "doubling" | "trump" | "play"} kind
 * @property {string} [title]
 * @property {Choice[]} [choices]
 * @property {{label: string, action?: string, double?: string}[]} [numbers]
 * @property {{title: string, start: string, stop: string}} [doubling]
 */

/**
 * @typedef {object} SetOffer
 * @property {string} label
 * @property {string} [note]
 * @property {string} [action]
 * @property {string} [barred]
 * @property {{title: string, lines: string[], yes: string, no: string}} confirm
 * @property {Choice} decline
 */

/** @typedef {{title: string, lines?: string[], tone?: string, code_text?: string, match_over?: boolean}} Result */
/** @typedef {{title: string, head?: string[], rows?: string[][], empty?: string}} Grid */

/**
 * @typedef {object} LastTrick
 * @property {string} title
 * @property {{name: string, card: string, label: string, tag?: string}[]} [cards]
 * @property {string} [text]
 */

/**
 * @typedef {object} Rules
 * @property {string} title
 * @property {import("../messages.js").Section[]} sections
 * @property {string} [ranks_title]
 * @property {{rank: string, text: string}[]} [ranks]
 * @property {string} [total]
 */

/**
 * Lists of four are in the order bottom, left, top, right.
 * @typedef {object} Model
 * @property {string | null} viewer
 * @property {string} phase
 * @property {string} stage
 * @property {string | null} turn
 * @property {SeatModel[]} seats
 * @property {Holding[]} holdings
 * @property {{cards?: HeldCard[], to_play?: boolean, barred?: string} | null} hand
 * @property {{id: string, label: string}[] | null} [sorts]
 * @property {{ids?: string[], seat?: string} | null} stock
 * @property {Trick | null} trick
 * @property {string[][][]} won
 * @property {Pile} pile
 * @property {{seat: string, cards: PlayedCard[]} | null} marriage
 * @property {Status} status
 * @property {Side[]} sides
 * @property {string | null} announcement
 * @property {string | null} prompt
 * @property {string | null} spoken
 * @property {Question | null} question
 * @property {string | null} forced
 * @property {SetOffer | null} set_offer
 * @property {Choice | null} [claim]
 * @property {Result | null} result
 * @property {LastTrick | null} last_trick
 * @property {Grid | null} auction
 * @property {Grid | null} score_sheet
 * @property {Rules | null} rules
 */

export {};
