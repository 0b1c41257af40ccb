// Who leads, in one game or in all.
/** @import {Line} from "./chart.js" */
import { request } from "../../kit/api.js";
import { html } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { find } from "../../site/page.js";
import { clubPath, redraw, view } from "../parts/live.js";
import { openMember } from "../parts/members.js";
import { driver, games } from "../parts/pieces.js";
import { button, section } from "../parts/widgets.js";
import { chart } from "./chart.js";

/** @typedef {{member: string, name: string, played: number, won: number, rating: number | null}} Row */

const FIRST_SHOWN = 10;

let [game, asked, showsAll] = ["", "", false];
/** @type {[Row[], Line[]] | undefined} */
let found;

/** @param {string} club its path @returns {Promise<typeof found>} */
function load(club) {
  const get = (/** @type {string} */ route) => request("GET", `${club}/${route}?game=${game}`);
  return Promise.all([get("standings"), get("chart")]).catch(() => undefined);
}

// Asked for beside the first view and not after it, so that the page is usually drawn once.
const { feed = "", played } = find("#club").dataset;
let early = played ? load(feed) : null;
early?.then((answers) => {
  found ??= answers;
});

async function fetchIfStale() {
  const wanted = `${game} ${view.version} ${view.games[0]?.table}`;
  if (asked === wanted) return;
  asked = wanted;
  const [loading, shown] = [early ?? load(clubPath()), found];
  early = null;
  const answers = await loading;
  if (asked !== wanted) return;
  if (!answers) asked = "";
  else if (answers !== shown) {
    found = answers;
    redraw();
  }
}

export function standings() {
  fetchIfStale();
  const onchange = (/** @type {any} */ { currentTarget }) => {
    game = currentTarget.value;
    fetchIfStale();
  };
  const choices = [{ id: "", name: t("club-every-game") }, ...games];
  const picker = html(
    "select",
    { "aria-label": t("club-which-game"), onchange },
    choices.map(({ id, name }) => html("option", { value: id, selected: id === game }, name)),
  );
  return section("standings", t("club-standings"), picker, found && body(...found));
}

/** @param {Row[]} everyone @param {Line[]} lines */
function body(everyone, lines) {
  const rows = everyone.filter(({ played }) => played);
  if (!rows.length) return html("p", { class: "muted" }, t("club-not-played"));
  const isRated = rows[0].rating !== null;
  const columns = [t("club-played"), t("club-won"), ...(isRated ? [t("club-rating")] : [])];
  const showAll = () => {
    showsAll = true;
    redraw();
  };
  const merit = (/** @type {Row} */ row) => row.rating ?? row.won;
  const line = (/** @type {Row} */ row, /** @type {number} */ index) => {
    const rank = rows.findIndex((other) => merit(other) === merit(row)) + 1;
    const onclick = () => openMember(row, game);
    return (
      (showsAll || index < FIRST_SHOWN || view.you.members.includes(row.member)) &&
      html(
        "tr",
        { key: row.member },
        html(
          "th",
          { scope: "row" },
          html(
            "button",
            { type: "button", onclick },
            html("b", { class: `club-rank is-${rank}` }, rank),
            driver(row),
          ),
        ),
        [row.played, row.won, row.rating].map((count) => count !== null && html("td", null, count)),
      )
    );
  };
  return [
    html(
      "table",
      { class: "club-figures" },
      html(
        "thead",
        null,
        html(
          "tr",
          null,
          [t("club-name"), ...columns].map((text) => html("th", null, text)),
        ),
      ),
      html("tbody", null, rows.map(line)),
    ),
    !showsAll &&
      rows.length > FIRST_SHOWN &&
      button(t("club-show-all", { count: rows.length }), showAll),
    html("p", { class: "muted" }, t("club-tap-for-rivals")),
    chart(lines, isRated),
  ];
}
