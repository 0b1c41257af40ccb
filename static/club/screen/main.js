// The organiser's screen, for a projector. It is also every tournament's own page.
/** @import {Tournament} from "../parts/types.js" */
import { url } from "../../kit/api.js";
import { html } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { t } from "../../kit/words.js";
import { find } from "../../site/page.js";
import { invite, wayIn } from "../parts/invite.js";
import { follow, view } from "../parts/live.js";
import { memberList } from "../parts/members.js";
import { driver } from "../parts/pieces.js";
import { callToTable, podium, stageOf, titleOf } from "../parts/tournament.js";
import { section, typed } from "../parts/widgets.js";
import { orders } from "./orders.js";
import { bracket, ranking } from "./ranking.js";
import { roundTables } from "./round.js";

const isClubs = find("#club").dataset.feed?.startsWith("/api/clubs/");
/** @type {string | undefined} */
let seenUnderWay;

follow(() => {
  if (view.tournament?.status !== "finished") seenUnderWay = view.tournament?.id;
  // The club's screen is for gathering, so it passes over a tournament of another day.
  const tournament = !isClubs || view.tournament?.id === seenUnderWay ? view.tournament : null;
  const isGathering = !tournament?.rounds.length;
  return [
    banner(tournament, isGathering),
    callToTable({ byItself: !view.you.organiser }),
    html(
      "div",
      {
        class: ["screen-body", isGathering ? "is-gathering" : `is-${tournament.status}`],
        key: "body",
      },
      isGathering ? gathering(tournament) : underWay(tournament),
    ),
    view.you.organiser && orders(tournament),
  ];
});

const isInviting = () => view.club !== null && !view.club.locked;

/** @param {Tournament | null} tournament @param {boolean} isGathering */
function banner(tournament, isGathering) {
  const { club } = view;
  const home = { class: "button round", href: url(club ? `/c/${club.id}` : "/") };
  return html(
    "header",
    { class: "screen-banner" },
    html(
      "a",
      { ...home, "aria-label": club ? t("contest-to-club") : t("club-all-games") },
      icon("home"),
    ),
    html("h1", null, typed(tournament ? titleOf(tournament) : (club?.name ?? ""))),
    tournament && html("p", { class: "sign", role: "status" }, stageOf(tournament)),
    !isGathering && tournament?.has_more_rounds && isInviting() && wayIn(invite(), club?.code),
  );
}

/** @param {Tournament | null} tournament */
function gathering(tournament) {
  const entrants = tournament?.standings ?? [];
  const people = tournament
    ? view.members.filter(({ member }) => entrants.some((each) => each.member === member))
    : view.members;
  const count = tournament ? entrants.length : people.length;
  return [
    isInviting() &&
      html("section", { class: "card screen-invite" }, wayIn(invite(), view.club?.code)),
    section(
      "people",
      t("contest-joined", { count }),
      null,
      view.club ? memberList(people) : html("div", { class: "club-drivers" }, entrants.map(driver)),
    ),
  ];
}

/** @param {Tournament} tournament */
function underWay(tournament) {
  const isOver = tournament.status === "finished";
  return [
    isOver
      ? html("section", { class: "screen-finish", key: "finish" }, podium(tournament.standings))
      : roundTables(tournament),
    tournament.format === "knockout" && tournament.rounds[0].tables.length > 1
      ? bracket(tournament)
      : ranking(tournament),
  ];
}
