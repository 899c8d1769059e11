// The types of what the page and the host say to each other (docs/reference/protocol.md). No browser loads this file.

/** @import { Model } from "./table/model.js" */

/** @typedef {{type: "create"} | {type: "join", table: string}} Wish */
/** @typedef {{type: string} & Record<string, unknown>} Request */
/** @typedef {"bottom" | "left" | "top" | "right"} Place */

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {string} action
 * @property {Request} send
 * @property {boolean} [primary]
 * @property {boolean} [chosen]
 * @property {boolean} [disabled]
 * @property {{title: string, text: string}} [confirm]
 */

/**
 * @typedef {object} Sitter
 * @property {string} seat
 * @property {Place} place
 * @property {string} name
 * @property {string} initial
 * @property {string | null} portrait
 * @property {string} role
 * @property {boolean} is_you
 * @property {boolean} is_ours
 * @property {boolean} is_person
 * @property {boolean} is_away
 * @property {boolean} is_ready
 * @property {Button[]} buttons
 */

/** @typedef {{id: string, title: string, value: string, line: string | null, buttons: Button[]}} Term */
/** @typedef {{id: string, tone: string, title: string, text?: string | null, buttons: Button[]}} Note */
/** @typedef {{title: string, lines: string[]}} Section */

/**
 * Who is at the table, and on what terms.
 * @typedef {object} Company
 * @property {string} code
 * @property {"lobby" | "match" | "ended"} stage
 * @property {string | null} seat
 * @property {string} title
 * @property {Sitter[]} seats
 * @property {string | null} hint
 * @property {Button[]} main
 * @property {Note[]} notes
 * @property {Term[]} terms
 * @property {{title: string, terms: Term[]}[]} house_rules
 * @property {{title: string, sections: Section[]}} rules
 * @property {Button[]} phrases
 * @property {Button[]} menu
 * @property {string | null} watchers
 * @property {string | null} tally
 * @property {string | null} place
 */

/** @typedef {{seat: string, text: string, expression?: string, answer?: Talk & {wait: number}}} Talk */
/** @typedef {{seconds: number, sound?: string, reading?: boolean, show?: Partial<Model>}} Beat */

/**
 * @typedef {object} ModelMessage
 * @property {"model"} type
 * @property {number} step
 * @property {boolean} [fresh]
 * @property {number} [wait]
 * @property {Beat[]} [beats]
 * @property {Partial<Model>} [show]
 * @property {Talk[]} [talk]
 */

/**
 * @typedef {object} ClockMessage
 * @property {"clock"} type
 * @property {"turn" | "next" | "set" | null} kind
 * @property {string | null} seat
 * @property {number} seconds_left
 * @property {number} seconds
 */

/**
 * @typedef {object} ErrorMessage
 * @property {"error"} type
 * @property {string} reason
 * @property {string | null} title
 * @property {string | null} text
 * @property {Button[]} [buttons]
 * @property {boolean} [final]
 * @property {boolean} [forget]
 */

/**
 * @typedef {ModelMessage | ClockMessage | ErrorMessage
 *   | {type: "seated", table: string, seat: string, token: string}
 *   | {type: "watching", table: string}
 *   | {type: "waiting", title: string, text: string, buttons: Button[]}
 *   | ({type: "company"} & Partial<Company>)
 *   | {type: "said", seat: string, text: string}
 *   | {type: "notice", text: string}
 *   | {type: "left", title: string, text: string}
 *   | {type: "pong"}} HostMessage
 */

export {};
