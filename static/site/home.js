import { ApiError, currentGuest, request, url } from "../kit/api.js";
import { openDialog } from "../kit/dialog.js";
import { html, render } from "../kit/dom.js";
import { sitDown } from "../kit/fairness.js";
import { t } from "../kit/words.js";
import { renewAlerts } from "./keeping/alerts.js";
import { departWith, find, messageOf } from "./page.js";

const REFRESH_MS = 20_000;

/** @param {string[]} words */
const anyOf = (words) => words[Math.floor(Math.random() * words.length)];

/** @param {string} game @param {number} seats */
async function playNow(game, seats) {
  if (!(await currentGuest())) {
    await request("POST", "/api/guests", { name: anyOf(t("made-up-names").split(/,\s*/)) });
  }
  try {
    const { id } = await request("POST", "/api/tables", { game, seats });
    await sitDown(id);
    for (let seat = 1; seat < seats; seat++) {
      await request("POST", `/api/tables/${id}/bots`, { level: "easy" });
    }
    await request("POST", `/api/tables/${id}/start`);
    return url(`/t/${id}`);
  } catch (problem) {
    const asksForIt = problem instanceof ApiError && problem.code === "passphrase";
    if (asksForIt) return url(`/games/${game}/new`);
    throw problem;
  }
}

async function offerOtherDevice() {
  const title = t("other-device");
  try {
    const link = await request("POST", "/api/guests/me/links", {});
    const minutes = Math.round(link.expires_in / 60);
    openDialog(
      title,
      html("p", null, t("other-device-how", { minutes })),
      html("img", { class: "qr", src: link.qr, alt: t("link-as-qr") }),
      html("code", null, link.url),
      link.local_only && html("p", { class: "muted" }, t("other-device-local")),
      html("p", { class: "note" }, t("other-device-warning")),
    );
  } catch (problem) {
    openDialog(title, html("p", { class: "error" }, messageOf(problem)));
  }
}

/** A home page left open, or come back to, still knows whose turn it is. */
async function refreshTables() {
  if (document.hidden) return;
  const response = await fetch(url("/")).catch(() => null);
  if (!response?.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const list of document.querySelectorAll("[data-live]")) {
    render(list, [...find(`#${list.id}`, fresh).childNodes]);
  }
}

for (const button of document.querySelectorAll("button")) {
  const { playNow: game, seats } = button.dataset;
  if (!game) continue;
  const alert = find(`[data-game="${game}"] .error`);
  button.addEventListener("click", () =>
    departWith(button, alert, () => playNow(game, Number(seats))),
  );
}
document.querySelector("#other-device")?.addEventListener("click", offerOtherDevice);
document.addEventListener("visibilitychange", refreshTables);
setInterval(refreshTables, REFRESH_MS);
if (document.querySelector("#other-device")) renewAlerts();
