// The organiser's one big button, and the few small ones beside it.
/** @import {Tournament} from "../parts/types.js" */
import { ApiError, request } from "../../kit/api.js";
import { html } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { change, clubPath, refresh, view } from "../parts/live.js";
import { memberList } from "../parts/members.js";
import { newTournamentButton } from "../parts/tournament.js";
import { button, confirmFirst, goTo, liveDialog } from "../parts/widgets.js";

const [DEAL_ATTEMPTS, RETRY_MS] = [60, 1000];

/** @param {{id: string}} tournament @param {string} [route] */
const pathOf = ({ id }, route = "") => `/api/tournaments/${id}${route}`;

/** @param {Tournament | null} tournament */
export function orders(tournament) {
  return html(
    "div",
    { class: "screen-orders", key: "orders" },
    tournament
      ? [
          ...(tournament.status === "finished"
            ? afterwards(tournament)
            : [next(tournament), lateEntry(tournament)]),
          button(t("contest-more"), openMore, { look: "round", picture: "more" }),
        ]
      : newTournamentButton("primary big"),
  );
}

/** @param {Tournament} tournament */
function next(tournament) {
  const tables = tournament.rounds.at(-1)?.tables ?? [];
  const left = tables.filter(({ status }) => status !== "finished");
  const number = tournament.rounds.length + 1;
  if (!left.length) {
    const more = { look: "primary big", picture: /** @type {const} */ ("play") };
    return button(
      t("contest-deal", { number }),
      () => deal(tournament, number).then(refresh),
      more,
    );
  }
  const start = () => change("POST", pathOf(tournament, "/start"));
  const end = () =>
    confirmFirst(t("contest-end-round"), t("contest-end-why"), () => endRound(tournament));
  return [
    html(
      "p",
      null,
      t("contest-tables-done", { done: tables.length - left.length, all: tables.length }),
    ),
    left.some(({ status }) => status === "waiting")
      ? button(t("contest-start"), start, { picture: "bot" })
      : button(t("contest-end-round"), end, { picture: "flag" }),
  ];
}

/** @param {Tournament} tournament */
const endRound = (tournament) => change("POST", pathOf(tournament, "/end"));

/**
 * Naming the round makes it safe to ask again, so a restart of the server costs no second tap.
 * @param {{id: string}} tournament
 * @param {number} round
 */
async function deal(tournament, round) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request("POST", pathOf(tournament, "/rounds"), { round });
    } catch (problem) {
      const isAway = problem instanceof ApiError && (problem.status === 0 || problem.status > 500);
      if (!isAway || attempt === DEAL_ATTEMPTS) throw problem;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** Those who joined the club after the tournament was made. @param {Tournament} tournament */
function lateEntry(tournament) {
  const late = view.members.filter(
    ({ joined_at, member }) =>
      joined_at > tournament.created_at && !tournament.entrants.includes(member),
  );
  if (!late.length || !tournament.has_more_rounds) return null;
  async function enter() {
    for (const { member } of late)
      await request("POST", pathOf(tournament, "/entrants"), { member });
    await refresh();
  }
  const label = t("contest-enter-late", { count: late.length, name: late[0].name });
  return button(label, enter, { picture: "plus", key: "late" });
}

/** @param {Tournament} tournament */
function afterwards(tournament) {
  const { game, table_size, options, settings, standings, format } = tournament;
  const members = standings.filter((each) => !each.withdrawn).map((each) => each.member);
  if (format === "knockout" || members.length <= table_size) return [newTournamentButton()];
  async function playFinal() {
    const wish = { game, format: "knockout", table_size, options, settings };
    const made = await request("POST", clubPath("/tournaments"), {
      ...wish,
      members: members.slice(0, table_size),
    });
    await deal(made, 1);
    await goTo(`/tournaments/${made.id}`);
  }
  return [
    button(t("contest-play-final", { count: table_size }), playFinal, {
      look: "primary big",
      picture: "trophy",
    }),
  ];
}

function openMore() {
  liveDialog(t("contest-more"), (close) => {
    const { tournament } = view;
    if (!tournament) return null;
    const isOpen = tournament.rounds.at(-1)?.tables.some(({ status }) => status !== "finished");
    /** @param {string} label @param {string} why @param {() => Promise<unknown>} work */
    const grave = (label, why, work) =>
      button(label, () => confirmFirst(label, why, () => work().then(close)));
    const callOff = () =>
      request("DELETE", pathOf(tournament)).then(() => goTo(`/c/${view.club?.id}`));
    return [
      isOpen && grave(t("contest-end-round"), t("contest-end-why"), () => endRound(tournament)),
      tournament.status === "playing" &&
        tournament.has_more_rounds &&
        grave(t("contest-finish"), t("contest-finish-why"), () =>
          change("POST", pathOf(tournament, "/finish")),
        ),
      grave(t("contest-delete"), t("contest-delete-why"), callOff),
      html("p", { class: "muted" }, t("contest-tap-member")),
      memberList(view.members),
    ];
  });
}
