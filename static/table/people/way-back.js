// Getting a seat back after losing the cookie. It needs no socket, which the table may refuse.
/** @import {Place, Roster} from "./places.js" */
import { currentGuest, ensureGuest, request, url } from "../../kit/api.js";
import { openDialog } from "../../kit/dialog.js";
import { html, render } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { connection, post, tablePath } from "../connection/session.js";
import { button, isolated, linkButton } from "../widgets/widgets.js";
import { places } from "./places.js";

const LOOK_MS = 1500;

/** @returns {Promise<Roster>} */
const roster = () => request("GET", tablePath);

/**
 * Four letters that both screens show, so that the right person is let in.
 * @param {string} member
 */
const code = (member) => html("code", { class: "note way-back-code" }, member.slice(1, 5));

/** @param {{member: string, place: Place}} knock */
export function answerKnock({ member, place }) {
  const answer = (/** @type {boolean} */ allow) => () =>
    post("/let-in", { member, allow }).then(() => dialog.close());
  const name = isolated(place.label);
  const dialog = openDialog(
    t("knock-question"),
    html("p", { class: "way-back-name" }, t("knock-claim", { name })),
    html("p", null, t("knock-code")),
    code(member),
    button(t("knock-yes"), answer(true), { look: "primary" }),
    button(t("knock-no"), answer(false)),
  );
}

export async function openWayBack() {
  const all = places(await roster());
  const body = html("div", { class: "stack" });
  const dialog = openDialog(t("way-back-title"), body);
  const here = all.filter((place) => place.isHere);
  const choice = (/** @type {Place} */ place) =>
    button(t("way-back-i-am", { name: isolated(place.label) }), () => ask(place, body, dialog), {
      look: "way-back-name",
      key: place.member,
    });
  render(
    body,
    html("p", null, t("way-back-say-who")),
    all.filter((place) => !place.isHere).map(choice),
    here.length > 0 && html("p", { class: "muted" }, t("way-back-not-listed")),
    linkButton(t("way-back-by-key"), url("/continue"), "lock"),
  );
}

/**
 * @param {Place} place
 * @param {HTMLElement} body
 * @param {HTMLDialogElement} dialog
 */
async function ask(place, body, dialog) {
  if (!(await currentGuest()))
    await ensureGuest(place.names[0]?.slice(0, 40) ?? t("way-back-host-name"));
  const { member } = await post("/knock", { member: place.member });
  connection.reopen(); // as the new guest, so that the page follows even if this is closed
  const withdraw = () => post("/let-in", { member, allow: false }).then(() => dialog.close());
  render(
    body,
    html("p", { role: "status" }, t("way-back-waiting")),
    code(member),
    html("p", { class: "muted" }, t("way-back-who-answers")),
    button(t("way-back-never-mind"), withdraw),
  );
  while (dialog.open) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    const now = await roster().catch(() => null);
    if (!now || now.knocks.some((knock) => knock.member === member)) continue;
    if (places(now).some((each) => each.member === member)) return connection.reloadPage();
    return render(body, html("p", { role: "status" }, t("way-back-refused")));
  }
}
