// The view and hints of docs/games/scarlet-thunder.md. Nothing loads this file at run time.
/** @import {Action, Hint, MyAsk, State as AnyState} from "../../kit/types.js" */

/**
 * @typedef {object} Vehicle
 * @property {number} id
 * @property {string} kind
 * @property {number} row
 * @property {number} lane
 * @property {number} armour
 * @property {number} [heading]
 * @property {number} [tail]
 * @property {number} [team]
 * @property {boolean} [mysteronised]
 * @property {boolean} [smoking]
 */

/**
 * @typedef {object} Turn
 * @property {number} seat
 * @property {number[]} dice
 * @property {number} bonus
 * @property {number[]} unused
 * @property {number | null} shared_die
 * @property {number[]} moved
 * @property {{vehicle: number, die: number} | null} going
 */

/**
 * @typedef {object} View
 * @property {number} round
 * @property {number} phase
 * @property {string} stage
 * @property {(number | null)[]} cards
 * @property {Turn | null} turn
 * @property {{vehicles: Record<string, Vehicle>, boards: number, rear_board: number,
 *   mysteron: number | null, escort_rule: boolean}} road
 * @property {number[]} hostile
 * @property {[number, number] | null} jetcopter
 * @property {number[]} guards
 * @property {number[]} escorts
 * @property {number} escort_rows
 * @property {boolean} held_back
 * @property {number} safe_from
 * @property {number[]} finishers
 * @property {string | null} ending
 * @property {number[]} barred
 * @property {number[]} parting_guards
 * @property {"escort" | "first_off" | "furthest"} lead
 */

/** @typedef {AnyState<View, {card: number}>} State */
/** @typedef {{ask: MyAsk, action: Action, hint: Hint}} Offer */
/** @typedef {{x: number, y: number}} Point */

/**
 * The local player's half-made decision.
 * @typedef {object} Plan
 * @property {MyAsk} ask
 * @property {number[]} movers the vehicles that may move next
 * @property {number | null} vehicle
 * @property {number[]} dice those that `vehicle` may take, or with none picked, any vehicle
 * @property {number | null} die
 * @property {Offer[]} destinations
 * @property {Offer[]} targets
 * @property {Offer | undefined} pass
 * @property {Offer | undefined} chosen
 * @property {boolean} sent
 * @property {"vehicle" | "die" | "waiting" | "destination" | "target" | "confirm"} next
 * @property {(vehicle: number, die?: number) => void} hold as picking them, but sends nothing
 * @property {(vehicle: number) => void} pickVehicle
 * @property {(die: number) => void} pickDie
 * @property {(offer: Offer, options?: {browsing?: boolean}) => void} choose
 * @property {(offer: Offer) => void} send
 */

export {};
