// Finished games, the latest first.
/** @import {PastGame} from "../parts/types.js" */
import { request } from "../../kit/api.js";
import { html } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { t } from "../../kit/words.js";
import { change, clubPath, redraw, view } from "../parts/live.js";
import { called, dateOf, gameArt, gameName } from "../parts/pieces.js";
import { button, confirmFirst, link, section } from "../parts/widgets.js";

const SENT_AT_FIRST = 8;
const SENT_A_PAGE = 50;

/** @type {Map<string, PastGame>} All that have been seen, since the view has only the latest. */
const known = new Map();
let hasAll = false;

export function pastGames() {
  for (const game of view.games) known.set(game.table, game);
  const games = [...known.values()].sort((a, b) => b.finished_at - a.finished_at);
  async function older() {
    /** @type {PastGame[]} */
    const page = await request("GET", clubPath(`/games?before=${games.at(-1)?.table}`));
    for (const game of page) known.set(game.table, game);
    hasAll = page.length < SENT_A_PAGE;
    redraw();
  }
  return section(
    "past",
    t("club-past-games"),
    null,
    html("ul", { class: "club-list" }, games.map(row)),
    !hasAll && games.length >= SENT_AT_FIRST && button(t("club-older"), older),
  );
}

/** @param {PastGame} past */
function row(past) {
  const { table, game, finished_at, seats, struck, ended_early } = past;
  const names = (/** @type {boolean} */ won) =>
    seats
      .filter((seat) => seat.won === won)
      .sort((a, b) => (a.place ?? 0) - (b.place ?? 0))
      .map(({ member, name }) => (member ? called(member, name) : name));
  const [winners, others] = [names(true), names(false)];
  return html(
    "li",
    { class: ["club-table", struck && "is-struck"], key: table },
    gameArt(game),
    html(
      "div",
      null,
      html(
        "h3",
        null,
        winners.length > 0 && [icon("trophy"), " "],
        t("club-winners", { names: winners, count: winners.length }),
      ),
      others.length > 0 && html("p", null, t("club-also-played", { names: others })),
      html(
        "p",
        { class: "muted row" },
        gameName(game),
        html("time", { translate: "no" }, dateOf(finished_at, { weekday: "short" })),
        ended_early && html("span", { class: "tag" }, t("club-ended-early")),
        struck && html("span", { class: "tag" }, t("club-struck")),
      ),
    ),
    html(
      "div",
      { class: "row" },
      past.has_replay && link(t("club-replay"), `/t/${table}#move=0`, { picture: "play" }),
      view.you.organiser && striker(past),
    ),
  );
}

/** @param {PastGame} past */
function striker(past) {
  async function set(/** @type {boolean} */ struck) {
    await change("PATCH", clubPath(`/games/${past.table}`), { struck });
    known.set(past.table, { ...past, struck });
    redraw();
  }
  const look = "quiet round";
  if (past.struck) return button(t("club-unstrike"), () => set(false), { look, picture: "back" });
  const strike = () => confirmFirst(t("club-strike"), t("club-strike-why"), () => set(true));
  return button(t("club-strike"), strike, { look, picture: "close" });
}
