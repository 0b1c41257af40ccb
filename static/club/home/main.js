// A club's own page.
/** @import {Club, Tournament} from "../parts/types.js" */
import { currentGuest, request, url } from "../../kit/api.js";
import { html } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { t } from "../../kit/words.js";
import { find, reach } from "../../site/page.js";
import { invite, wayIn } from "../parts/invite.js";
import { belongs, change, clubPath, follow, redraw, view } from "../parts/live.js";
import { memberList } from "../parts/members.js";
import { dateOf, driver, gameArt } from "../parts/pieces.js";
import { callToTable, newTournamentButton, podium, stageOf, titleOf } from "../parts/tournament.js";
import { ask, button, link, oneField, section, typed } from "../parts/widgets.js";
import { pastGames } from "./past-games.js";
import { openRunning } from "./running.js";
import { standings } from "./standings.js";
import { openTables } from "./tables.js";

const MEMBERS_SHOWN = 40;

const guestName = find("#club").dataset.guest;
let mostShown = MEMBERS_SHOWN;

follow(() => {
  const { club, tournament, you } = view;
  if (!club) return null;
  const playing = [
    tournament && isNews(tournament) && current(tournament),
    openTables(),
    view.games.length > 0 && [standings(), pastGames()],
  ];
  const inviting = belongs() && !club.locked && invitation(club);
  const contests = (you.organiser || tournament) && tournaments();
  // A new club's first need is people.
  const isNew =
    you.organiser && inviting && !view.games.length && !view.tables.length && !tournament;
  const columns = isNew
    ? [inviting, [people(club), playing, contests]]
    : [playing, [inviting, people(club), contests]];
  return [
    masthead(club),
    callToTable({ byItself: true }),
    !belongs() && joining(),
    html(
      "div",
      { class: ["club-columns", isNew && "is-new"], key: "columns" },
      columns.map((cards) => html("div", { class: "club-column" }, cards)),
    ),
  ];
});

/** It is under way, or nothing has been played since it ended. @param {Tournament} tournament */
const isNews = ({ status, rounds }) =>
  status !== "finished" || !!rounds.at(-1)?.tables.some(({ id }) => id === view.games[0]?.table);

/** @param {Club} club */
function masthead({ id, name, locked }) {
  return html(
    "div",
    { class: "club-masthead" },
    html("h1", { class: "sign" }, typed(name)),
    html(
      "div",
      { class: "row" },
      locked && html("span", { class: "tag" }, icon("lock"), " ", t("club-locked")),
      view.you.organiser && [
        link(t("club-big-screen"), `/c/${id}/screen`, { picture: "screen" }),
        button(t("club-run"), openRunning, { picture: "settings" }),
      ],
    ),
  );
}

/** @param {string} name */
async function join(name) {
  if (!(await currentGuest())) await request("POST", "/api/guests", { name });
  await change("POST", clubPath("/members"), { name, another: view.you.members.length > 0 });
}

function joining() {
  const form = oneField(
    { label: t("club-your-name"), action: t("club-join"), value: guestName },
    join,
  );
  return section(
    "joining",
    t("club-join-title"),
    null,
    form,
    html("p", { class: "muted" }, t("club-join-again")),
  );
}

/** @param {Club} club */
function invitation({ code }) {
  const found = invite();
  const onfocus = (/** @type {any} */ event) => event.currentTarget.select();
  // Closing the share sheet rejects, and is no fault.
  const share = () => navigator.share({ url: found?.url }).catch(() => {});
  return section(
    "invite",
    t("club-invite"),
    "share" in navigator && button(t("club-share"), share, { picture: "share" }),
    wayIn(found, code),
    found &&
      html("input", { readonly: true, value: found.url, "aria-label": t("club-link"), onfocus }),
    found?.local_only && html("p", { class: "muted" }, reach(found.url)),
  );
}

/** @param {Club} club */
function people({ locked }) {
  const { members, you } = view;
  const here = members.filter((each) => each.here);
  const showAll = () => {
    mostShown = Number.POSITIVE_INFINITY;
    redraw();
  };
  const label = you.members.length ? t("club-add-local") : t("club-join-too");
  const words = { label: t("club-name"), action: t("club-join") };
  const add = () =>
    ask(
      label,
      you.members.length
        ? { ...words, why: t("club-add-local-why") }
        : { ...words, value: guestName },
      join,
    );
  return section(
    "people",
    t("club-members"),
    members.length > 0 &&
      html(
        "span",
        { class: "tag" },
        t("club-here-count", { here: here.length, all: members.length }),
      ),
    members.length
      ? memberList([...here, ...members.filter((each) => !each.here)].slice(0, mostShown))
      : html("p", { class: "muted" }, t("club-nobody-yet")),
    members.length > mostShown && button(t("club-show-all", { count: members.length }), showAll),
    belongs() && (!locked || you.organiser) && button(label, add, { picture: "plus" }),
  );
}

/** @param {Tournament} tournament */
function current(tournament) {
  const { id, game, format, rounds, standings } = tournament;
  const own = standings.filter(({ member }) => view.you.members.includes(member));
  const last = rounds.at(-1);
  const isOver = tournament.status === "finished";
  const line = (/** @type {import("../parts/types.js").Standing} */ each) => {
    const { member, rank, points } = each;
    const table = last?.tables.find(({ members }) => members.includes(member));
    let text = t("contest-your-rank", { rank, points });
    if (format === "knockout") {
      const isIn = !!table && (table.status !== "finished" || !!table.through?.includes(member));
      text = isIn ? t("contest-still-in") : t("contest-knocked-out");
    }
    if (isOver && format === "knockout") text = t("contest-your-place", { rank });
    if (!isOver && last?.byes.includes(member)) text = t("contest-your-bye");
    if (
      !isOver &&
      !rounds.some((round) =>
        [...round.byes, ...round.tables.flatMap((t) => t.members)].includes(member),
      )
    ) {
      text = t("contest-you-are-in");
    }
    return html(
      "p",
      { class: "club-own", key: member },
      driver(each),
      each.withdrawn ? t("contest-withdrawn") : text,
    );
  };
  return html(
    "section",
    { class: "card stack club-current", key: "current" },
    html(
      "div",
      { class: "club-titled" },
      gameArt(game),
      html(
        "div",
        null,
        html("h2", null, typed(titleOf(tournament))),
        html("p", null, stageOf(tournament)),
      ),
    ),
    isOver && podium(standings),
    own.map(line),
    !isOver && own.length > 0 && html("p", { class: "muted" }, t("contest-keep-open")),
    link(view.you.organiser ? t("contest-run") : t("contest-follow"), `/tournaments/${id}`, {
      look: view.you.organiser ? "primary" : "",
      picture: "trophy",
    }),
  );
}

function tournaments() {
  return section(
    "tournaments",
    t("contest-list"),
    null,
    view.tournaments.length > 0 &&
      html(
        "ul",
        { class: "club-list" },
        view.tournaments.map((each) =>
          html(
            "li",
            { key: each.id },
            html(
              "a",
              { class: "plain-link", href: url(`/tournaments/${each.id}`) },
              typed(titleOf(each)),
            ),
            html("time", { class: "muted", translate: "no" }, dateOf(each.created_at)),
          ),
        ),
      ),
    view.you.organiser && newTournamentButton(),
  );
}
