// A move in the making: selected, previewed, then confirmed. It only ever narrows the offered actions.
/** @import {Action, Hint, MyAsk, Table} from "../../kit/types.js" */
/** @import {Point} from "./types.js" */
import { choices } from "../../kit/asks.js";
import { play } from "../../kit/sound.js";
import { t } from "../../kit/words.js";
import { same } from "./geometry.js";

/** @typedef {{action: Action, hint: Hint}} Choice */

export class Selection {
  /**
   * @param {Table} table
   * @param {MyAsk} ask
   */
  constructor(table, ask) {
    this.table = table;
    this.ask = ask;
    this.choices = choices(ask);
    /** @type {{slot: number, kind: string} | null} the tile taken from the hand */
    this.held = null;
    /** @type {Point | undefined} the cell last tapped in vain, for the prompt to say why */
    this.missed = undefined;
    /** Only ever grows, so that the tile on trial always turns clockwise. */
    this.quarterTurns = 0;
    /** @type {Choice | undefined} */
    this.chosen = ask.kind !== "lay" && this.choices.length === 1 ? this.choices[0] : undefined;
  }

  get isSent() {
    return Boolean(this.table.sent(this.ask));
  }

  /**
   * @param {string | undefined} kind
   * @param {Point} [cell]
   */
  placements(kind, cell) {
    return this.choices.filter(
      ({ action }) => action.tile === kind && (!cell || same(action.at, cell)),
    );
  }

  /** One placement for each cell where the held tile may go. */
  get sites() {
    return this.placements(this.held?.kind).filter(
      (choice) => this.placements(this.held?.kind, choice.action.at)[0] === choice,
    );
  }

  /** The legal rotations of the tile that is being tried. */
  get turnings() {
    return this.chosen ? this.placements(this.held?.kind, this.chosen.action.at) : [];
  }

  /**
   * A different tile is tried in the same place, if it fits there. The same one is taken back up.
   * @param {number} slot
   * @param {string} kind
   */
  pick(slot, kind) {
    if (this.isSent) return;
    const place = this.held?.slot === slot ? undefined : this.chosen?.action.at;
    this.held = { slot, kind };
    this.choose(place && this.placements(kind, place)[0]);
  }

  /**
   * Tries the held tile in this cell. If nothing can be chosen there, the prompt says why.
   * @param {Point} cell
   */
  aim(cell) {
    const [site] = this.held ? this.placements(this.held.kind, cell) : [];
    if (site) return this.choose(site);
    this.missed = cell;
    this.table.redraw();
  }

  /** @param {Action} action */
  offered(action) {
    const wanted = JSON.stringify(action);
    return this.choices.find((choice) => JSON.stringify(choice.action) === wanted);
  }

  /**
   * Puts a whole move on trial.
   * @param {Action} action
   * @param {string[]} hand
   */
  tryOut(action, hand) {
    if (action.type === "lay") this.held = { slot: hand.indexOf(action.tile), kind: action.tile };
    this.choose(this.offered(action));
  }

  /**
   * The control that brings this selection nearer to a move.
   * @param {Action} action
   * @param {string[]} hand
   */
  nextTouch(action, hand) {
    const wanted = this.offered(action);
    if (wanted === this.chosen) return ".rb-confirm";
    if (action.type !== "lay") return `[data-way="${wanted && this.choices.indexOf(wanted)}"]`;
    if (this.held?.kind !== action.tile) return `[data-slot="${hand.indexOf(action.tile)}"]`;
    if (this.chosen && same(this.chosen.action.at, action.at)) return ".rb-turn";
    return `[data-site="${this.sites.findIndex((site) => same(site.action.at, action.at))}"]`;
  }

  turn() {
    const { turnings, chosen } = this;
    if (chosen) this.choose(turnings[(turnings.indexOf(chosen) + 1) % turnings.length]);
  }

  /** @param {Choice | undefined} choice */
  choose(choice) {
    if (this.isSent) return;
    this.chosen = choice;
    this.missed = undefined;
    this.quarterTurns += ((choice?.action.turn ?? 0) - this.quarterTurns) & 3;
    play("tap");
    if (choice) this.table.announce(t("move-on-trial", { move: choice.hint.label }));
    this.table.redraw();
  }

  confirm() {
    if (!this.chosen) return;
    this.table.act(this.ask, this.chosen.action);
    this.table.redraw();
  }
}
