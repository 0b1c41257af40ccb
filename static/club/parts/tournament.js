// What both pages say of a tournament, and its call to one's table.
/** @import {Heading, Standing, Tournament} from "./types.js" */
import { html } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { recall, remember } from "../../kit/storage.js";
import { t } from "../../kit/words.js";
import { view } from "./live.js";
import { called, car, gameName, pickGame } from "./pieces.js";
import { button, goTo, link, typed } from "./widgets.js";

const CALLS_REMEMBERED = 20;
const NAMED_ON_A_STEP = 4;

let isLeaving = false;

/** @param {Heading} tournament */
export const titleOf = ({ name, game, format, is_final }) =>
  name ?? t("contest-title", { game: gameName(game), format: is_final ? "final" : format });

/** @param {Tournament} tournament */
export function stageOf({ status, rounds, planned_rounds, format }) {
  const [number, last] = [rounds.length, rounds.at(-1)];
  if (!last) return t("contest-not-begun");
  if (status === "finished") return t("contest-over");
  if (format === "knockout" && last.tables.length === 1 && !last.byes.length)
    return t("contest-final");
  return planned_rounds
    ? t("contest-round-of", { number, of: planned_rounds })
    : t("contest-round", { number });
}

/** @param {string} [look] */
export function newTournamentButton(look) {
  const choose = () =>
    pickGame(t("contest-new"), ({ id }) => goTo(`/c/${view.club?.id}/tournaments/new?game=${id}`));
  return button(t("contest-new"), choose, { picture: "trophy", look });
}

/**
 * A phone goes to each table dealt to it once, so that Back still leads away from it.
 * @param {{byItself: boolean}} how
 */
export function callToTable({ byItself }) {
  const own = view.tables.filter(
    ({ dealt, seats }) =>
      dealt && seats.some(({ member }) => view.you.members.includes(member ?? "")),
  );
  const been = recall("called-to", /** @type {string[]} */ ([]));
  const fresh = own.find(({ id }) => !been.includes(id));
  if (byItself && fresh && !document.hidden && !isLeaving) {
    isLeaving = true;
    remember("called-to", [...been, fresh.id].slice(-CALLS_REMEMBERED));
    goTo(`/t/${fresh.id}`).then(() => {
      isLeaving = false;
    });
  }
  return own.map(({ id, seats }) => {
    const mine = seats.filter(({ member }) => view.you.members.includes(member ?? ""));
    return html(
      "div",
      { class: "sign club-call", key: id },
      html("p", null, t("contest-table-ready", { names: mine.map(({ name }) => name) })),
      link(t("contest-go"), `/t/${id}`, { look: "primary big", picture: "right" }),
    );
  });
}

/** Those who share a rank share a step. @param {Standing[]} standings */
export function podium(standings) {
  const step = (/** @type {number} */ rank) => {
    const on = standings.filter((each) => each.rank === rank);
    const names = on
      .slice(0, NAMED_ON_A_STEP)
      .map(({ member, name }) => typed(called(member, name)));
    const more = on.length - names.length;
    return (
      on.length > 0 &&
      html(
        "li",
        { class: `is-${rank}` },
        rank === 1 && icon("trophy"),
        html("div", { class: "club-names" }, names, more > 0 && t("contest-and-more", { more })),
        html(
          "div",
          { class: "club-cars" },
          on.slice(0, NAMED_ON_A_STEP).map(({ member }) => car(member)),
        ),
        html("b", null, rank),
      )
    );
  };
  return html(
    "ol",
    { class: "club-podium", "aria-label": t("contest-podium") },
    [1, 2, 3].map(step),
  );
}
