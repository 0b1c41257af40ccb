// Every table of the round, and how far it has got.
/** @import {DealtTable, Tournament} from "../parts/types.js" */
import { url } from "../../kit/api.js";
import { html } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { t } from "../../kit/words.js";
import { change, view } from "../parts/live.js";
import { car, driver } from "../parts/pieces.js";
import { button, confirmFirst } from "../parts/widgets.js";

const STUCK_MINUTES = 2;

/** @param {Tournament} tournament @param {string} member */
export const entrant = ({ standings }, member) =>
  standings.find((each) => each.member === member) ?? { member, name: "" };

/** @param {Tournament} tournament */
export function roundTables(tournament) {
  const { tables, byes } = tournament.rounds[tournament.rounds.length - 1];
  return html(
    "ul",
    { class: "screen-tables", key: "tables", "aria-label": t("club-tables") },
    tables.map((table, index) => card(tournament, table, index + 1)),
    byes.length > 0 &&
      html(
        "li",
        { class: "card screen-table is-bye" },
        html("h2", null, t("contest-bye")),
        byes.map((member) => driver(entrant(tournament, member))),
      ),
  );
}

/** @param {Tournament} tournament @param {DealtTable} table @param {number} number */
function card(tournament, { id, status, members, places, absent }, number) {
  const live = view.tables.find((each) => each.id === id);
  const seats = members.map((member, seat) => ({
    member,
    place: places?.[seat],
    ...live?.seats[seat],
  }));
  const line = (/** @type {typeof seats[0]} */ { member, place, has_come, to_move }) =>
    html(
      "li",
      {
        key: member,
        class: [
          to_move && "is-to-move",
          (has_come === false || absent.includes(member ?? "")) && "is-absent",
        ],
      },
      driver(entrant(tournament, member ?? "")),
      place && html("b", { class: `club-rank is-${place}` }, place),
      to_move && html("span", { role: "img", "aria-label": t("contest-to-move") }, icon("die")),
      status === "playing" &&
        has_come === false &&
        html("span", { role: "img", "aria-label": t("contest-bot-plays") }, icon("bot")),
      status === "waiting" &&
        has_come &&
        html("span", { role: "img", "aria-label": t("club-is-here") }, icon("check")),
    );
  const minutes = live && !live.slow ? Math.floor((Date.now() - live.updated_at) / 60_000) : 0;
  const words = {
    waiting: t("contest-seated", {
      here: seats.filter((seat) => seat.has_come).length,
      all: seats.length,
    }),
    playing: minutes < STUCK_MINUTES ? t("club-under-way") : t("contest-stuck", { minutes }),
    finished: t("contest-table-done"),
  };
  const end = () =>
    confirmFirst(t("contest-end-table", { number }), t("contest-end-why"), () =>
      change("POST", `/api/tournaments/${tournament.id}/end`, { table: id }),
    );
  return html(
    "li",
    {
      class: ["card screen-table", `is-${status}`, minutes >= STUCK_MINUTES && "is-stuck"],
      key: id,
    },
    html(
      "div",
      { class: "club-head" },
      html("h2", null, html("a", { href: url(`/t/${id}`) }, t("contest-table", { number }))),
      view.you.organiser &&
        status === "playing" &&
        button(t("contest-end-table", { number }), end, { look: "quiet round", picture: "flag" }),
    ),
    html("ol", null, seats.sort((a, b) => (a.place ?? 0) - (b.place ?? 0)).map(line)),
    html("div", { class: "screen-road" }, car(seats[0].member ?? null)),
    html("p", { class: "muted" }, words[status]),
  );
}
