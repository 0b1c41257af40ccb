// The secret is spent only on a tap, so that a chat app's preview of the link does not use it up.

import { currentGuest, request, url } from "../kit/api.js";
import { html, render } from "../kit/dom.js";
import { tWithNodes } from "../kit/words.js";
import { departWith, find, messageOf } from "./page.js";

/** @type {HTMLButtonElement} */
const button = find("#claim");
const alert = find(".error");
/** @type {HTMLInputElement} */
const pasted = find("#paste input");

async function claim() {
  // A saved link may have picked up a full stop or a space on its way.
  const secret = (location.hash + pasted.value).match(/([\w-]+)\W*$/)?.[1] ?? "";
  const { table } = await request("POST", "/api/guests/claim", { secret });
  history.replaceState(null, "", url("/continue"));
  return url(table ? `/t/${table}` : "/");
}

async function warnOfLostSeats() {
  const guest = await currentGuest();
  const tables = guest ? await request("GET", "/api/guests/me/tables") : [];
  if (!guest || tables.length === 0) return;
  const name = html("strong", null, html("bdi", null, guest.name));
  const warning = find("#warning");
  render(warning, tWithNodes("continue-gives-up", { name, tables: tables.length }));
  warning.hidden = false;
}

addEventListener("hashchange", () => location.reload());
button.addEventListener("click", () => departWith(button, alert, claim));
pasted.addEventListener("keydown", ({ key }) => key === "Enter" && button.click());
find("#paste").hidden = location.hash.length > 1;
try {
  await warnOfLostSeats();
  button.disabled = false;
} catch (problem) {
  alert.textContent = messageOf(problem);
}
