// Members as little cars, and games as their boxes.
import { staticUrl } from "../../kit/api.js";
import { openDialog } from "../../kit/dialog.js";
import { html, svg } from "../../kit/dom.js";
import { seatColor } from "../../kit/seats.js";
import { locale, t } from "../../kit/words.js";
import { find } from "../../site/page.js";
import { view } from "./live.js";
import { press, typed } from "./widgets.js";

/** @typedef {{id: string, name: string, max_players: number}} Game */
/** @type {Game[]} */
export const games = JSON.parse(find("#club").dataset.games ?? "[]");

/** @type {Record<string, Intl.DateTimeFormat>} Each is slow to make. */
const dateFormats = {};

const BODIES = [
  "M2 17v-4q0-2 3-2.5l5-1 4-5.5h11l5 6 5 1q3 .5 3 3v3z",
  "M3 17V6q0-3 3-3h19l5 7 5 1q3 .5 3 3v3z",
  "M2 17v-7h13V4h10l5 6 5 1q3 .5 3 3v3z",
];

/** @param {string} id */
export const gameName = (id) => games.find((game) => game.id === id)?.name ?? id;

/** @param {string} id */
export const gameArt = (id) =>
  html("img", { class: "club-art", src: staticUrl(`games/${id}/card.svg`), alt: "" });

/** Each member keeps one colour and shape, on every page. @param {string | null} member */
export function car(member) {
  const number = Number.parseInt(member?.slice(-6) ?? "0", 16);
  const paint = member ? seatColor(number) : "var(--road)";
  const line = { stroke: "var(--black)", "stroke-width": 1.5, "stroke-linejoin": "round" };
  return svg(
    "svg",
    { class: "club-car", viewBox: "0 0 40 23", "aria-hidden": true },
    svg("path", { d: BODIES[(number >> 3) % BODIES.length], fill: paint, ...line }),
    svg("path", { d: "M18 6.5h6l3 4h-9z", fill: "#dff3fb" }),
    [10, 30].map((cx) =>
      svg("circle", { cx, cy: 17.5, r: 4, fill: "var(--white)", ...line, "stroke-width": 2.6 }),
    ),
  );
}

/** The second Sam is "Sam (2)". @param {string} member @param {string} name */
export function called(member, name) {
  const alike = view.members.filter((each) => each.name === name);
  const number = alike.findIndex((each) => each.member === member) + 1;
  return number > 1 ? t("club-numbered", { name, number }) : name;
}

/** @param {{member: string | null, name: string}} who */
export function driver({ member, name }) {
  const label = typed(member ? called(member, name) : name);
  const isYou = member !== null && view.you.members.includes(member);
  return html("span", { class: ["club-driver", isYou && "is-you"] }, car(member), label);
}

/** @param {number} time @param {Intl.DateTimeFormatOptions} [more] */
export function dateOf(time, more = {}) {
  const isThisYear = new Date(time).getFullYear() === new Date().getFullYear();
  const year = isThisYear ? undefined : "numeric";
  const key = JSON.stringify([year, more]);
  dateFormats[key] ??= new Intl.DateTimeFormat(locale, {
    day: "numeric",
    month: "short",
    year,
    ...more,
  });
  return dateFormats[key].format(time);
}

/** @param {string} title @param {(game: Game) => Promise<unknown>} choose */
export function pickGame(title, choose) {
  const box = (/** @type {Game} */ game) => {
    const onclick = (/** @type {any} */ event) =>
      press("pick", event.currentTarget, () => choose(game));
    return html(
      "button",
      { type: "button", class: "button", onclick },
      gameArt(game.id),
      game.name,
    );
  };
  openDialog(title, html("div", { class: "club-shelf" }, games.map(box)));
}
