// What the server's /live routes send.

/**
 * @typedef {object} Member
 * @property {string} member
 * @property {string} name
 * @property {number} joined_at
 * @property {boolean} here
 * @property {boolean} organiser
 *
 * @typedef {object} OpenTable
 * @property {string} id
 * @property {string} game
 * @property {string | null} name
 * @property {"waiting" | "playing"} status
 * @property {number} open_seats
 * @property {number} updated_at
 * @property {boolean} dealt
 * @property {boolean} slow
 * @property {boolean} watchable
 * @property {{name: string, member: string | null, has_come: boolean, to_move: boolean}[]} seats
 *
 * @typedef {object} PastGame
 * @property {string} table
 * @property {string} game
 * @property {number} finished_at
 * @property {boolean} has_replay
 * @property {boolean} ended_early
 * @property {boolean} struck
 * @property {{member: string | null, name: string, place: number | null, won: boolean}[]} seats
 *
 * @typedef {object} DealtTable
 * @property {string} id
 * @property {"waiting" | "playing" | "finished"} status
 * @property {string[]} members
 * @property {number[] | null} places
 * @property {string[]} absent
 * @property {string[]} [through]
 *
 * @typedef {object} Standing
 * @property {string} member
 * @property {string} name
 * @property {number} points
 * @property {number} rank
 * @property {number} opponents
 * @property {boolean} withdrawn
 *
 * @typedef {object} Heading
 * @property {string} id
 * @property {string | null} name
 * @property {string} game
 * @property {"swiss" | "knockout" | "round-robin"} format
 * @property {boolean} is_final
 * @property {number} created_at
 *
 * @typedef {object} Progress
 * @property {"waiting" | "playing" | "finished"} status
 * @property {number} table_size
 * @property {number | null} planned_rounds
 * @property {boolean} has_more_rounds
 * @property {object} options
 * @property {object} settings
 * @property {{tables: DealtTable[], byes: string[]}[]} rounds
 * @property {string[]} entrants those who have withdrawn too
 * @property {Standing[]} standings
 *
 * @typedef {Heading & Progress} Tournament
 *
 * @typedef {object} Club
 * @property {string} id
 * @property {string} name
 * @property {string | null} code
 * @property {boolean} locked
 * @property {boolean} chat
 * @property {boolean} shows_ratings
 *
 * @typedef {object} View
 * @property {string} tag
 * @property {number} version
 * @property {Club | null} club null for someone who has only a tournament's link
 * @property {{members: string[], organiser: boolean, alerts: boolean}} you
 * @property {Member[]} members
 * @property {OpenTable[]} tables
 * @property {PastGame[]} games
 * @property {Heading[]} tournaments
 * @property {Tournament | null} tournament
 */

export {};
