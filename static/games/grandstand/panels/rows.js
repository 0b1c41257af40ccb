// A long list of drivers. A slow phone needs a quarter of a second for all of it, so the rows in
// sight are drawn at once and the rest over the next frames. Those far from sight go without their
// figures until they are scrolled to. No row moves: each place is redrawn.
/** @import {Child} from "../../../kit/types.js" */
import { focus, html, memo, render } from "../../../kit/dom.js";
import { painted } from "../../../kit/motion.js";
import { spokenAs } from "../pieces.js";

/**
 * @typedef {object} Row
 * @property {number} id the driver's
 * @property {boolean} isMine
 * @property {boolean} isDim
 * @property {unknown} inputs whatever else `label` and `cells` depend on
 * @property {() => string} label
 * @property {() => Child[]} cells
 * @property {() => Child[]} brief in place of the cells, far from sight
 *
 * @typedef {object} List
 * @property {string} title
 * @property {"is-race" | "is-market"} look
 * @property {string[]} heads
 * @property {Row[]} rows
 * @property {number | undefined} current the driver at whom Tab stops
 *
 * @typedef {(place: number, spare?: number) => boolean} Sight
 *   whether a place, counting from 0, is scrolled into view, or within `spare` rows of it
 */

const ROWS_A_FRAME = 4;
/** So many past each edge are drawn whole, ready to be scrolled to. */
const SPARE_ROWS = 3;
/** Until there is a list to measure. */
const ROWS_ON_A_PHONE = 7;

/**
 * @param {Element} root
 * @param {(driver: number) => HTMLDialogElement} open
 */
export function createRows(root, open) {
  /** @type {List | undefined} */
  let list;
  /** @type {{id: number, stamp: string, isWhole: boolean, draw: () => Child}[]} By place. */
  let drawn = [];
  let isFilling = false;
  /** How far the list was scrolled when it was last put away. */
  let putAway = { look: "", top: 0 };

  new ResizeObserver(fillIn).observe(root);

  /** @returns {Sight} */
  function sight() {
    const box = root.querySelector(".gs-tower");
    if (!box || !drawn.length) return (place) => place < ROWS_ON_A_PHONE;
    const tops = Array.from(box.querySelectorAll("li"), (item) => item.offsetTop);
    const placeAt = (/** @type {number} */ y) => tops.findLastIndex((top) => top - tops[0] <= y);
    const top = Math.max(0, box.scrollTop);
    const [first, last] = [placeAt(top), placeAt(top + box.clientHeight)];
    return (place, spare = 0) => place >= first - spare && place <= last + spare;
  }

  /**
   * A dialog gives the focus back to its button, but that goes if the driver changes places.
   * @param {number} driver
   */
  function openFrom(driver) {
    open(driver).addEventListener("close", () => {
      if (document.activeElement !== document.body) return;
      update(sight(), (due) => due);
      focus(root.querySelector(`.gs-tower [data-key="row-${driver}"]`));
    });
  }

  /**
   * @param {List} of
   * @param {Sight} isInSight
   */
  function outOfDate({ rows, look, current }, isInSight) {
    // One tab stop for the whole list; the arrow keys move within it.
    const stop = rows.find(({ id }) => id === current) ?? rows[0];
    const focused = document.activeElement?.getAttribute("data-key");
    return rows.flatMap((row, place) => {
      const isStop = row === stop;
      const stamp = JSON.stringify([row.id, row.inputs, row.isMine, row.isDim, isStop]);
      const isWhole = isInSight(place, SPARE_ROWS);
      if (drawn[place]?.stamp === stamp && (drawn[place].isWhole || !isWhole)) return [];
      const button = {
        type: "button",
        class: ["gs-row", row.isMine && "is-mine", row.isDim && "is-dim"],
        key: `row-${row.id}`,
        tabindex: isStop ? 0 : -1,
        "data-autofocus": isStop && look === "is-market",
        onclick: () => openFrom(row.id),
      };
      const draw = () =>
        html("button", button, spokenAs(row.label(), isWhole ? row.cells() : row.brief()));
      // The focus follows its driver, who must never be missing or there twice.
      const hasFocus = focused === button.key || focused === `row-${drawn[place]?.id}`;
      return { id: row.id, place, isStop, hasFocus, stamp, isWhole, draw };
    });
  }

  /** @param {List} of */
  const items = ({ rows }) =>
    rows.map((_, place) => {
      const row = drawn[place];
      return row ? memo(html("li"), [row.stamp, row.isWhole], row.draw) : html("li");
    });

  /**
   * Draws those of the rows that are out of date that `choose` gives, and returns how many.
   * @param {Sight} isInSight
   * @param {(due: ReturnType<typeof outOfDate>) => ReturnType<typeof outOfDate>} choose
   */
  function update(isInSight, choose) {
    const element = root.querySelector(".gs-tower ol");
    if (!list || !element) return 0;
    const due = outOfDate(list, isInSight);
    const chosen = [...choose(due), ...due.filter((row) => row.hasFocus)];
    for (const row of chosen) drawn[row.place] = row;
    if (chosen.length) render(element, items(list));
    return chosen.length;
  }

  async function fillIn() {
    if (isFilling) return;
    isFilling = true;
    do await painted();
    while (update(sight(), (due) => wholeFirst(due).slice(0, ROWS_A_FRAME)));
    isFilling = false;
  }

  function onscroll() {
    const isInSight = sight();
    update(isInSight, (due) => due.filter(({ place }) => isInSight(place, 1)));
    fillIn();
  }

  return {
    /**
     * The list, to be rendered at once.
     * @param {List | undefined} next nothing while it is put away
     * @param {boolean} waits the rows stay as they are until `reorder`
     */
    draw(next, waits) {
      const isAnother = next?.look !== list?.look;
      if (isAnother) drawn = [];
      const box = () => root.querySelector(".gs-tower");
      if (list && !next) putAway = { look: list.look, top: box()?.scrollTop ?? 0 };
      if (!list && next?.look === putAway.look)
        queueMicrotask(() => box()?.scrollTo(0, putAway.top));
      list = next;
      if (!next) return null;
      if (!waits || isAnother) {
        const isInSight = sight();
        for (const row of outOfDate(next, isInSight)) {
          if (row.isStop || row.hasFocus || isInSight(row.place)) drawn[row.place] = row;
        }
        fillIn();
      }
      const headings = () => next.heads.map((head) => html("span", null, head));
      return html(
        "div",
        { class: ["gs-tower", next.look], key: next.look, onscroll },
        memo(html("div", { class: "gs-row gs-heads", "aria-hidden": true }), next.heads, headings),
        html("ol", { "aria-label": next.title, onkeydown }, items(next)),
      );
    },

    /**
     * Draws the rows that waited. Those that will slide out of sight get a frame of their own.
     * @param {(isInSight: (place: number) => boolean) => void} slide
     */
    async reorder(slide) {
      const isInSight = sight();
      const seen = drawn.flatMap(({ id }, place) => (isInSight(place) ? id : []));
      const leaves = (/** @type {number} */ place) =>
        seen.includes(list?.rows[place].id ?? -1) && !isInSight(place);
      /** @type {Sight} */
      const isSeen = (place, spare) => leaves(place) || isInSight(place, spare);
      if (update(isSeen, (due) => due.filter(({ place }) => leaves(place)))) await painted();
      update(isInSight, (due) => due.filter(({ place }) => isInSight(place)));
      slide(isInSight);
      fillIn();
      await painted();
    },
  };
}

/** @type {<T extends {isWhole: boolean}>(rows: T[]) => T[]} */
const wholeFirst = (rows) => rows.toSorted((a, b) => Number(b.isWhole) - Number(a.isWhole));

/** @param {KeyboardEvent} event */
function onkeydown(event) {
  const item = /** @type {Element} */ (event.target).closest("li");
  const next = {
    ArrowDown: item?.nextElementSibling,
    ArrowUp: item?.previousElementSibling,
    Home: item?.parentElement?.firstElementChild,
    End: item?.parentElement?.lastElementChild,
  }[event.key];
  if (!next) return;
  event.preventDefault();
  focus(next.firstElementChild);
  next.scrollIntoView({ block: "nearest" });
}
