import { request, url } from "../kit/api.js";
import { openDialog } from "../kit/dialog.js";
import { html, render } from "../kit/dom.js";
import { t } from "../kit/words.js";
import { renewAlerts } from "./keeping/alerts.js";
import { departWith, find, messageOf, reach } from "./page.js";
import { playNow } from "./play-now.js";

const REFRESH_MS = 20_000;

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
      link.local_only && html("p", { class: "muted" }, reach(link.url)),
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
  /** @type {HTMLSelectElement} */
  const level = find(`[data-game="${game}"] select`);
  button.addEventListener("click", () =>
    departWith(button, alert, () => playNow(game, Number(seats), level.value)),
  );
}
document.querySelector("#other-device")?.addEventListener("click", offerOtherDevice);
document.addEventListener("visibilitychange", refreshTables);
setInterval(refreshTables, REFRESH_MS);
if (document.querySelector("#other-device")) renewAlerts();
