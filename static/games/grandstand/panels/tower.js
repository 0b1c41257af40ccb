// The timing tower, and the list that drivers are drafted from.
/** @import {Child} from "../../../kit/types.js" */
/** @import {Car, Scene} from "../types.js" */
import { focus, html } from "../../../kit/dom.js";
import { seatBadge, seatName } from "../../../kit/seats.js";
import { t } from "../../../kit/words.js";
import { outcome, plate, spokenAs } from "../pieces.js";
import { paceOf, racesRun } from "../scene.js";
import { causeOf, facts, signed, standing, twoDigits } from "../words.js";

/** @typedef {{open: (driver: number) => void, current: number | undefined}} Picking */
/** @typedef {{id: number, label: string, isMine: boolean, isDim: boolean, cells: Child[]}} Row */

/**
 * @param {Scene} scene
 * @param {Picking} picking
 */
export function tower(scene, picking) {
  const last = scene.isFinished ? t("head-points") : t("head-stops");
  const heads = ["", "", t("head-driver"), "+/−", t("head-dice"), t("head-gap"), last];
  const rows = scene.cars.map((car) => ({
    id: car.id,
    label: standing(scene, car),
    isMine: car.isMine,
    isDim: !!car.out,
    cells: [
      car.place,
      plate(car.driver),
      name(car.driver.name, car.owner, tagOf(car)),
      gained(car),
      lastRoll(scene, car),
      car.out ? t("tag-out") : car.place === 1 ? "–" : car.gap,
      car.points ?? (car.out ? "" : car.stopsOwed),
    ],
  }));
  return list(t("running-order-label"), "is-race", heads, rows, picking);
}

/**
 * @param {Scene} scene
 * @param {Picking} picking
 */
export function market({ season, state, cars, event }, picking) {
  const { first_event, races, owners } = state.view;
  const events = cars.length
    ? [event]
    : season.events.slice(first_event + racesRun(state.view), first_event + races);
  const types = events.map(({ type }) => type);
  const paces = season.drivers.map((driver) => paceOf(driver, types));
  const starts = season.drivers.map(
    ({ name, cards }) =>
      events.filter(
        ({ type, entries }) => cards[type] && (!entries.length || entries.includes(name)),
      ).length,
  );
  // A real season has dozens who raced once or twice. They come after those who can score all year.
  const isRare = (/** @type {number} */ id) => Number(starts[id] < events.length / 2);
  // Stars are for telling the regulars apart, so the slowest one-off does not set their scale.
  const regular = paces.flatMap((pace, id) => (pace === null || isRare(id) ? [] : pace));
  const known = regular.length > 0 ? regular : paces.filter((pace) => pace !== null);
  const [worst, best] = [Math.min(...known), Math.max(...known)];
  const { entries } = state.options;
  const entered = season.drivers
    .map((driver, id) => ({ id, driver, owner: owners.findIndex((o) => o.drivers.includes(id)) }))
    .filter(
      ({ id, driver }) => starts[id] > 0 && (!entries?.length || entries.includes(driver.name)),
    )
    .map((entry) => ({ ...entry, owner: entry.owner < 0 ? null : entry.owner }))
    .sort((a, b) => isRare(a.id) - isRare(b.id) || (paces[b.id] ?? 0) - (paces[a.id] ?? 0));
  const rows = (cars.length ? cars : entered).map(({ id, driver, owner }, index) => {
    const pace = paces[id] ?? 0;
    const stars =
      1 + Math.round(4 * Math.max(0, Math.min(1, (pace - worst) / (best - worst || 1))));
    const isPartTime = starts[id] < events.length;
    const label = facts([
      t("fact-driver", { driver: driver.name, number: driver.number, stars, crew: driver.crew }),
      cars.length > 0 && t("fact-start", { place: index + 1 }),
      isPartTime && t("fact-part-time"),
      owner !== null && t("fact-owner", { name: seatName(state, owner) }),
    ]);
    return {
      id,
      label,
      isTaken: owner !== null,
      isMine: owner !== null && state.you.includes(owner),
      isDim: owner !== null && !state.you.includes(owner),
      cells: [
        index + 1,
        plate(driver),
        name(driver.name, owner, isPartTime && t("tag-part-time")),
        html("span", { class: "gs-stars" }, "★".repeat(stars)),
        signed(pace, 1),
        driver.crew,
      ],
    };
  });
  const heads = [
    cars.length ? t("head-grid") : "",
    "",
    t("head-driver"),
    t("head-card"),
    t("head-average"),
    t("head-crew"),
  ];
  const freeFirst = rows.toSorted((a, b) => Number(a.isTaken) - Number(b.isTaken));
  const isFree = rows.some(({ id, isTaken }) => id === picking.current && !isTaken);
  const current = isFree ? picking.current : undefined;
  return list(t("drivers-label"), "is-market", heads, freeFirst, { ...picking, current });
}

/**
 * @param {string} title
 * @param {string} look
 * @param {string[]} heads
 * @param {Row[]} rows
 * @param {Picking} picking
 */
function list(title, look, heads, rows, { open, current }) {
  // One tab stop for the whole list; the arrow keys move within it.
  const stop = (rows.find(({ id }) => id === current) ?? rows[0]).id;
  const headings = heads.map((head) => html("span", null, head));
  const items = rows.map(({ id, label, isMine, isDim, cells }) => {
    const row = {
      type: "button",
      class: ["gs-row", isMine && "is-mine", isDim && "is-dim"],
      key: `row-${id}`,
      tabindex: id === stop ? 0 : -1,
      "data-autofocus": id === stop && look === "is-market",
      onclick: () => open(id),
    };
    return html("li", { key: id }, html("button", row, spokenAs(label, cells)));
  });
  return html(
    "div",
    { class: ["gs-tower", look], key: look },
    html("div", { class: "gs-row gs-heads", "aria-hidden": true }, headings),
    html("ol", { "aria-label": title, onkeydown }, items),
  );
}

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

/**
 * @param {string} text
 * @param {number | null} owner
 * @param {Child} tag
 */
function name(text, owner, tag) {
  const label = html("span", null, html("bdi", null, text), tag && html("small", null, tag));
  return html("span", { class: "gs-name" }, owner !== null && seatBadge(owner), label);
}

/** @param {Car} car */
function tagOf({ out, roll }) {
  if (out) return html("bdi", { class: "gs-trouble" }, causeOf(out.cause));
  return roll && roll.chart !== "card" && t("chart-tag", { chart: roll.chart });
}

/** @param {Car} car */
export function gained({ start, place }) {
  if (start === place) return "";
  const look = start > place ? "gs-gain" : "gs-loss";
  return html("span", { class: look }, start > place ? "▲" : "▼", Math.abs(start - place));
}

/**
 * @param {Scene} scene
 * @param {Car} car
 */
function lastRoll({ race }, { id, roll, out }) {
  const die = (/** @type {number} */ dice) => html("span", { class: "gs-dice" }, twoDigits(dice));
  if (out) return null;
  if (roll)
    return [
      die(roll.dice),
      roll.scare ? html("span", { class: "gs-trouble" }, "!") : outcome(roll.points + roll.extra),
    ];
  return race?.qualifying
    .find(([driver]) => driver === id)?.[1]
    .slice(0, 2)
    .map(die);
}
