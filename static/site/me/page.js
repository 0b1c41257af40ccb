// A guest's own page: alerts, their key and their devices.
import { request, url } from "../../kit/api.js";
import { openDialog } from "../../kit/dialog.js";
import { html, render } from "../../kit/dom.js";
import { remember } from "../../kit/storage.js";
import { locale, t } from "../../kit/words.js";
import { alertsControl, busyButton, keyControl, savedSwitch, saying } from "../keeping/controls.js";
import { departWith, find } from "../page.js";

/** @typedef {{id: string, description: string, used_at: number, current: boolean}} Device */

const ME = "/api/guests/me";

async function drawAlerts() {
  let wishes = await request("GET", `${ME}/alerts`);
  const change = async (/** @type {object} */ changes) => {
    wishes = await request("PATCH", `${ME}/alerts`, changes);
  };
  const [start, end] = [
    wishes.quiet_hours?.start ?? "21:00",
    wishes.quiet_hours?.end ?? "08:00",
  ].map((value) => html("input", { type: "time", value, required: true }));
  const hours = html(
    "div",
    { class: "row", hidden: !wishes.quiet_hours },
    html("label", { class: "field" }, t("quiet-from"), start),
    html("label", { class: "field" }, t("quiet-until"), end),
  );
  const setQuiet = async (/** @type {boolean} */ on) => {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    await change({ quiet_hours: on ? { start: start.value, end: end.value, zone } : null });
    hours.hidden = !on;
  };
  hours.addEventListener("change", () => {
    if (start.value && end.value) saying(find("#problem"), () => setQuiet(true));
  });
  find("#alerts").append(
    alertsControl(),
    savedSwitch(t("quiet-hours"), () => !!wishes.quiet_hours, setQuiet),
    hours,
    savedSwitch(
      t("alerts-none"),
      () => !wishes.on,
      (none) => change({ on: !none }),
    ),
  );
}

/** @param {Device[]} devices */
function drawDevices(devices) {
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
  const row = (/** @type {Device} */ device) => {
    const used = device.used_at ? t("device-used", { date: dates.format(device.used_at) }) : "";
    return html(
      "li",
      { class: "row", key: device.id },
      html(
        "div",
        null,
        html(
          "b",
          { translate: device.description && "no" },
          device.description || t("device-unknown"),
        ),
        html("div", { class: "muted" }, device.current ? t("device-this") : used),
      ),
      busyButton(t("device-sign-out"), "leave", () => signOut(device)),
    );
  };
  render(find("#devices"), devices.map(row));
}

/** @param {Device} device */
async function signOut({ id, current }) {
  const path = `${ME}/devices/${id}`;
  if (!current) await request("DELETE", path);
  const { devices, has_key: hasKey } = await request("GET", `${ME}/devices`);
  if (!current) return drawDevices(devices);
  const isLastWay = !hasKey && devices.length === 1;
  confirmLeaving(
    t("sign-out-question"),
    t("sign-out-warning", { isLastWay }),
    t("device-sign-out"),
    path,
  );
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} answer
 * @param {string} path what to delete
 */
function confirmLeaving(question, consequence, answer, path) {
  const problem = html("p", { class: "error", role: "alert" });
  const yes = html("button", { type: "button", class: "button danger" }, answer);
  const no = html("button", { type: "button", class: "button" }, t("me-cancel"));
  const dialog = openDialog(question, html("p", null, consequence), problem, yes, no);
  no.addEventListener("click", () => dialog.close());
  yes.addEventListener("click", () =>
    departWith(yes, problem, async () => {
      await request("DELETE", path);
      remember("notify", false);
      return url("/");
    }),
  );
}

find("#forget").addEventListener("click", () =>
  confirmLeaving(t("forget-question"), t("forget-warning"), t("forget-confirm"), ME),
);
await saying(find("#problem"), async () => {
  const [own] = await Promise.all([request("GET", `${ME}/devices`), drawAlerts()]);
  find("#key").append(keyControl(own.has_key));
  drawDevices(own.devices);
});
