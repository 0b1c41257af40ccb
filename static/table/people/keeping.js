// Alerts and the key: offered once to someone who joins a slow table, and always in the menu.
import { request, url } from "../../kit/api.js";
import { openDialog } from "../../kit/dialog.js";
import { html } from "../../kit/dom.js";
import { recall, remember } from "../../kit/storage.js";
import { t } from "../../kit/words.js";
import { hasAlerts, renewAlerts, whyNoAlerts } from "../../site/keeping/alerts.js";
import { alertsControl, keyControl, savedSwitch } from "../../site/keeping/controls.js";
import { on, ownSeats, post, tableId } from "../connection/session.js";
import { closeNotice, offer } from "../widgets/notices.js";
import { attempt, linkButton } from "../widgets/widgets.js";

const TABLES_REMEMBERED = 50;

/** @type {import("../widgets/notices.js").Notice} */
const notice = {
  picture: "bell",
  text: t("offer-keeping"),
  action: { label: t("offer-accept"), work: openKeeping },
};
let hasJoined = false;

on("state", (state) => {
  if (hasJoined || !state.settings.slow || state.result || !ownSeats(state).length) return;
  hasJoined = true;
  renewAlerts();
  attempt(offerKeeping);
});
on("answered", () => closeNotice(notice));

async function offerKeeping() {
  const offeredAt = recall("keeping-offered", /** @type {string[]} */ ([]));
  if (offeredAt.includes(tableId)) return;
  const { has_key: hasKey } = await request("GET", "/api/guests/me/devices");
  if (hasKey && (hasAlerts() || whyNoAlerts())) return;
  if (offer(notice)) remember("keeping-offered", [...offeredAt, tableId].slice(-TABLES_REMEMBERED));
}

export async function openKeeping() {
  const [wishes, { has_key: hasKey }] = await Promise.all([
    request("GET", "/api/guests/me/alerts"),
    request("GET", "/api/guests/me/devices"),
  ]);
  let isMuted = wishes.muted.includes(tableId);
  const mute = async (/** @type {boolean} */ muted) => {
    await post("/mute", { muted });
    remember(`muted:${tableId}`, muted);
    isMuted = muted;
  };
  openDialog(
    t("menu-keeping"),
    alertsControl(tableId),
    savedSwitch(t("keeping-mute"), () => isMuted, mute),
    html("hr"),
    keyControl(hasKey),
    html("hr"),
    linkButton(t("keeping-more"), url("/me"), "settings"),
  );
}
