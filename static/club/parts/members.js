// Who is in the club, and what a tap on one of them offers.
/** @import {Member} from "./types.js" */
import { request } from "../../kit/api.js";
import { openDialog } from "../../kit/dialog.js";
import { html } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { t } from "../../kit/words.js";
import { wayIn } from "./invite.js";
import { change, clubPath, news, view } from "./live.js";
import { called, driver } from "./pieces.js";
import { ask, button, confirmFirst, liveDialog, toast } from "./widgets.js";

/** @typedef {{member: string, name: string, ahead: number, level: number, behind: number}} Rival */

/** @param {Member[]} members */
export function memberList(members) {
  const chip = (/** @type {Member} */ who) =>
    html(
      "li",
      { key: who.member },
      html(
        "button",
        {
          type: "button",
          class: ["club-chip", who.here && "is-here"],
          onclick: () => openMember(who),
        },
        driver(who),
        who.organiser &&
          html("span", { role: "img", "aria-label": t("club-runs-it") }, icon("crown")),
        who.here && html("i", { role: "img", "aria-label": t("club-is-here") }),
      ),
    );
  return html("ul", { class: "club-chips" }, members.map(chip));
}

/**
 * @param {{member: string, name: string}} who
 * @param {string} [game] whose head-to-head record to show, or else that of all
 */
export function openMember({ member, name }, game = "") {
  /** @type {{played: number, won: number, rivals: Rival[]} | undefined} */
  let record;
  request("GET", clubPath(`/members/${member}?game=${game}`)).then(
    (found) => {
      record = found;
      news.dispatchEvent(new Event("drawn"));
    },
    (problem) => toast(problem.message),
  );
  liveDialog(called(member, name), (close) => {
    const who = view.members.find((each) => each.member === member);
    return [
      who && html("div", { class: "club-orders" }, orders(who, close)),
      record &&
        html("p", { key: "totals" }, t("club-record", { played: record.played, won: record.won })),
      !!record?.rivals.length && rivalTable(record.rivals),
    ];
  });
}

/** @param {Member} who @param {() => void} close */
function orders({ member, name, organiser }, close) {
  const path = clubPath(`/members/${member}`);
  const [isOwn, runs] = [view.you.members.includes(member), view.you.organiser];
  const rename = () =>
    ask(t("club-rename"), { label: t("club-name"), action: t("club-save"), value: name }, (name) =>
      change("PATCH", path, { name }).then(close),
    );
  const removal = isOwn ? t("club-leave") : t("club-remove");
  const remove = () =>
    confirmFirst(removal, t("club-remove-why", { name }), () => change("DELETE", path).then(close));
  const appoint = () =>
    confirmFirst(t("club-share-role"), t("club-share-role-why", { name }), () =>
      change("POST", clubPath("/organisers"), { member }),
    );
  const dismiss = () => change("DELETE", clubPath("/organisers"), { member });
  return [
    runs && button(t("club-new-device"), () => showPass(path, name), { picture: "phone" }),
    (runs || isOwn) && button(t("club-rename"), rename, { picture: "person" }),
    runs && !organiser && button(t("club-share-role"), appoint, { picture: "crown" }),
    runs && organiser && !isOwn && button(t("club-end-role"), dismiss, { picture: "crown" }),
    runs && entry(member),
    (runs || isOwn) && button(removal, remove, { picture: "leave" }),
  ];
}

/** @param {string} member */
function entry(member) {
  const { tournament } = view;
  if (!tournament?.has_more_rounds) return null;
  const isIn = tournament.standings.some((each) => each.member === member && !each.withdrawn);
  const path = `/api/tournaments/${tournament.id}/entrants`;
  const label = isIn ? t("club-withdraw") : t("club-enter");
  return button(label, () => change(isIn ? "DELETE" : "POST", path, { member }), {
    picture: "flag",
  });
}

/** @param {string} path @param {string} name */
async function showPass(path, name) {
  const pass = await request("POST", `${path}/pass`);
  openDialog(
    t("club-new-device"),
    html("p", null, t("club-pass-how", { name, minutes: Math.round(pass.expires_in / 60) })),
    wayIn(pass, pass.code),
    html("p", { class: "note" }, t("club-pass-warning", { name })),
  );
}

/** @param {Rival[]} rivals */
function rivalTable(rivals) {
  const columns = [t("club-ahead"), t("club-level"), t("club-behind")];
  return html(
    "table",
    { class: "club-figures" },
    html(
      "thead",
      null,
      html(
        "tr",
        null,
        html("th", null, t("club-against")),
        columns.map((text) => html("th", null, text)),
      ),
    ),
    html(
      "tbody",
      null,
      rivals.map((rival) =>
        html(
          "tr",
          null,
          html("th", { scope: "row" }, driver(rival)),
          [rival.ahead, rival.level, rival.behind].map((count) => html("td", null, count)),
        ),
      ),
    ),
  );
}
