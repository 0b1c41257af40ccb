// Tables to join, and games under way.
/** @import {OpenTable} from "../parts/types.js" */
/** @import {Game} from "../parts/pieces.js" */
import { ApiError, request } from "../../kit/api.js";
import { html } from "../../kit/dom.js";
import { sitDown } from "../../kit/fairness.js";
import { t } from "../../kit/words.js";
import { hasAlerts, renewAlerts, turnOnAlerts, whyNoAlerts } from "../../site/keeping/alerts.js";
import { belongs, change, clubPath, view } from "../parts/live.js";
import { driver, gameArt, gameName, pickGame } from "../parts/pieces.js";
import { ask, button, goTo, link, section, typed } from "../parts/widgets.js";

renewAlerts();

export function openTables() {
  // A tournament's tables are on its own page, but for one's own.
  const tables = view.tables.filter(({ dealt }) => !dealt);
  const urgency = (/** @type {OpenTable} */ table) =>
    4 * Number(isYourTurn(table)) +
    2 * Number(yours(table).length > 0) +
    Number(table.open_seats > 0);
  const open = () => pickGame(t("club-open-table"), openTable);
  return section(
    "tables",
    t("club-tables"),
    belongs() && button(t("club-open-table"), open, { look: "primary", picture: "plus" }),
    tables.length
      ? html("ul", { class: "club-list" }, tables.sort((a, b) => urgency(b) - urgency(a)).map(row))
      : html("p", { class: "muted" }, t("club-no-tables")),
    view.you.members.length > 0 && !whyNoAlerts() && alertButton(),
  );
}

function alertButton() {
  const isOn = hasAlerts() && view.you.alerts;
  async function toggle() {
    if (!isOn) await turnOnAlerts();
    for (const member of view.you.members) {
      await change("PATCH", clubPath(`/members/${member}`), { alerts: !isOn });
    }
  }
  const more = { look: "quiet", "aria-pressed": isOn };
  return html("div", null, button(t("club-alert-me"), toggle, { ...more, picture: "bell" }));
}

/** @param {OpenTable} table */
const yours = ({ seats }) => seats.filter(({ member }) => view.you.members.includes(member ?? ""));

/** @param {OpenTable} table */
const isYourTurn = (table) => yours(table).some((seat) => seat.to_move);

/** On a shared device, the waiting room asks which of them is playing. @param {string} id */
async function sitAt(id) {
  const [member, ...others] = view.you.members;
  if (member && !others.length) await sitDown(id, { member });
  await goTo(`/t/${id}`);
}

/** @param {Game} game @param {string} [passphrase] @returns {Promise<void>} */
async function openTable(game, passphrase) {
  const wish = { game: game.id, seats: game.max_players, club: view.club?.id, passphrase };
  try {
    await sitAt((await request("POST", "/api/tables", wish)).id);
  } catch (problem) {
    if (!(problem instanceof ApiError && problem.code === "passphrase") || passphrase)
      throw problem;
    const words = { label: t("club-passphrase"), action: t("club-open-table"), type: "password" };
    ask(game.name, { ...words, why: problem.message }, (given) => openTable(game, given));
  }
}

/** @param {OpenTable} table */
function row(table) {
  const { id, game, name, seats } = table;
  return html(
    "li",
    { class: "club-table", key: id },
    gameArt(game),
    html(
      "div",
      null,
      html("h3", null, name ? typed(name) : gameName(game)),
      html("div", { class: "club-drivers" }, seats.map(driver)),
      html("p", { class: "muted" }, standing(table)),
    ),
    wayTo(table),
  );
}

/** @param {OpenTable} table */
function standing({ status, seats, open_seats }) {
  if (status === "waiting") return t("club-free-seats", { count: open_seats });
  const names = seats.filter((seat) => seat.to_move).map((seat) => seat.name);
  return names.length ? t("club-to-move", { names, count: names.length }) : t("club-under-way");
}

/** @param {OpenTable} table */
function wayTo(table) {
  const path = `/t/${table.id}`;
  if (isYourTurn(table)) return link(t("club-your-turn"), path, { look: "go", picture: "play" });
  if (yours(table).length) return link(t("club-back-to-table"), path, { picture: "right" });
  if (table.status === "waiting" && table.open_seats && view.you.members.length) {
    return button(t("club-sit"), () => sitAt(table.id), { look: "go", key: table.id });
  }
  return table.watchable && link(t("club-watch"), path, { picture: "eye" });
}
