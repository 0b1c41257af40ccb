// Nothing loads this file at run time.
/** @import {Action, Board, MyAsk, State, Table} from "../kit/types.js" */

/**
 * What the table page lends to the coach's scripts, which are fetched only when they are wanted.
 * @typedef {object} Shell
 * @property {Table} table
 * @property {() => Board | undefined} board
 * @property {() => State} state what is on the screen, as whoever is looking may see it
 * @property {(listener: () => void) => void} onShown
 * @property {(text: string) => void} speak to a screen reader, and aloud if that is on
 * @property {(work: () => unknown) => Promise<void>} attempt shows a refusal
 */

/** @typedef {{key: string, action: Action, label: string}} Move */

/**
 * Opens the replay at a move, where `dress` may change what is drawn and `caption` is said.
 * @typedef {{caption?: string, dress?: (state: State) => State, onClose?: () => void}} Stop
 * @typedef {(move: number, stop: Stop) => Promise<void>} OpenReplay
 */

/**
 * @typedef {{seq: number, move: number, better: Action, loss: number, text: string, ask: MyAsk}} Moment
 * @typedef {{move: number, text: string, went_well: boolean}} Remark
 * @typedef {object} SeatReview
 * @property {number} luck
 * @property {Moment[]} moments
 * @property {Moment | null} best
 * @property {number} decisions
 * @property {number} mistakes
 * @property {Remark[]} remarks
 * @typedef {{seats: SeatReview[], chart: [number, number[]][]}} Review
 */

export {};
