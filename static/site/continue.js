// The secret is spent only on a tap, so that a chat app's preview of the link does not use it up.

import { currentGuest, request, url } from "../kit/api.js";
import { html, render } from "../kit/dom.js";
import { departWith, find, messageOf } from "./page.js";

/** @type {HTMLButtonElement} */
const button = find("#claim");
const alert = find(".error");

async function claim() {
  const { table } = await request("POST", "/api/guests/claim", { secret: location.hash.slice(1) });
  history.replaceState(null, "", url("/continue"));
  return url(table ? `/t/${table}` : "/");
}

async function warnOfLostSeats() {
  const guest = await currentGuest();
  const tables = guest ? await request("GET", "/api/guests/me/tables") : [];
  if (!guest || tables.length === 0) return;
  const count = tables.length === 1 ? "1 table" : `${tables.length} tables`;
  const warning = find("#warning");
  render(
    warning,
    "This browser already plays as ",
    html("strong", null, html("bdi", null, guest.name)),
    `, at ${count}. If the link is someone else’s, continuing gives that up here.`,
  );
  warning.hidden = false;
}

addEventListener("hashchange", () => location.reload());
button.addEventListener("click", () => departWith(button, alert, claim));
try {
  if (location.hash.length < 2) {
    throw new Error("Part of this link is missing. Make a new one on your other device.");
  }
  await warnOfLostSeats();
  button.disabled = false;
} catch (problem) {
  alert.textContent = messageOf(problem);
}
