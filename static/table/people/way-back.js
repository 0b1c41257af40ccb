// Getting a seat back after losing the cookie. It needs no socket, which the table may refuse.
/** @import {Place, Roster} from "./places.js" */
import { currentGuest, ensureGuest, request } from "../../kit/api.js";
import { openDialog } from "../../kit/dialog.js";
import { html, render } from "../../kit/dom.js";
import { connection, post, tablePath } from "../connection/session.js";
import { button, isolated } from "../widgets/widgets.js";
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
    "Let them back in?",
    html("p", { class: "way-back-name" }, `Someone on a new device says they are ${name}.`),
    html("p", null, "If you can, ask whether their screen shows this code:"),
    code(member),
    button("Let in", answer(true), { look: "primary" }),
    button("No", answer(false)),
  );
}

export async function openWayBack() {
  const all = places(await roster());
  const body = html("div", { class: "stack" });
  const dialog = openDialog("Get your seat back", body);
  const here = all.filter((place) => place.isHere);
  const choice = (/** @type {Place} */ place) =>
    button(`I am ${isolated(place.label)}`, () => ask(place, body, dialog), {
      look: "way-back-name",
      key: place.member,
    });
  render(
    body,
    html("p", null, "Say who you are, and someone at the table can let you back in."),
    all.filter((place) => !place.isHere).map(choice),
    here.length > 0 &&
      html(
        "p",
        { class: "muted" },
        "Not in the list? Then the table is still open on your other device or app. " +
          "Close it there, or choose “Continue on another device” in its menu.",
      ),
  );
}

/**
 * @param {Place} place
 * @param {HTMLElement} body
 * @param {HTMLDialogElement} dialog
 */
async function ask(place, body, dialog) {
  if (!(await currentGuest())) await ensureGuest(place.names[0]?.slice(0, 40) ?? "Host");
  const { member } = await post("/knock", { member: place.member });
  connection.reopen(); // as the new guest, so that the page follows even if this is closed
  const withdraw = () => post("/let-in", { member, allow: false }).then(() => dialog.close());
  render(
    body,
    html("p", { role: "status" }, "Waiting to be let in. Tell the others this code:"),
    code(member),
    html(
      "p",
      { class: "muted" },
      "Any player can say yes while the host is away. If you were playing alone, " +
        "whoever runs this server can, on its admin page. You may close this and come back later.",
    ),
    button("Never mind", withdraw),
  );
  while (dialog.open) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    const now = await roster().catch(() => null);
    if (!now || now.knocks.some((knock) => knock.member === member)) continue;
    if (places(now).some((each) => each.member === member)) return connection.reloadPage();
    return render(body, html("p", { role: "status" }, "They did not let you in."));
  }
}
