// The controls for alerts and the key, which a table and a guest's own page both show.
import { ApiError, request, url } from "../../kit/api.js";
import { html, keep, render } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { t } from "../../kit/words.js";
import { hasAlerts, mustInstall, turnOffAlerts, turnOnAlerts, whyNoAlerts } from "./alerts.js";

/**
 * A checkbox that stores each change, and says beneath itself if that fails.
 * @param {string} label
 * @param {() => boolean} isOn
 * @param {(wanted: boolean) => Promise<unknown>} set
 */
export function savedSwitch(label, isOn, set) {
  const box = html("input", { type: "checkbox", checked: isOn() });
  const problem = html("p", { class: "error", role: "alert" });
  let saving = Promise.resolve();
  box.addEventListener("change", () => {
    const wanted = box.checked;
    const save = () => saying(problem, () => set(wanted));
    const latest = saving.then(save).then(() => {
      if (saving === latest) box.checked = isOn();
    });
    saving = latest;
  });
  return keep(html("div", null, html("label", { class: "check" }, box, label), problem));
}

/**
 * @param {HTMLElement} problem where a refusal is shown
 * @param {() => unknown} work
 */
export async function saying(problem, work) {
  problem.textContent = "";
  try {
    await work();
  } catch (refusal) {
    if (!(refusal instanceof ApiError)) throw refusal;
    problem.textContent = refusal.message;
  }
}

/** @param {string} [table] to come back to in the installed app */
export function alertsControl(table) {
  const obstacle = whyNoAlerts();
  if (!obstacle) {
    return savedSwitch(t("alerts-here"), hasAlerts, (on) => (on ? turnOnAlerts : turnOffAlerts)());
  }
  const install = async () => {
    const link = await request("POST", "/api/guests/me/links", { table });
    location.assign(url(`/install${new URL(link.url).hash}`));
  };
  const how = mustInstall() && busyButton(t("alerts-show-how"), "phone", install);
  return html("div", { class: "stack" }, html("p", { class: "note" }, obstacle), how);
}

/** @param {boolean} hasKey */
export function keyControl(hasKey) {
  const place = keep(html("div", { class: "stack" }));
  const make = async () => {
    render(place, keyCard(await request("POST", "/api/guests/me/key")));
    place.scrollIntoView({ block: "nearest" });
  };
  render(
    place,
    html("p", null, hasKey ? t("key-exists") : t("key-why")),
    busyButton(hasKey ? t("key-replace") : t("key-make"), "lock", make),
  );
  return place;
}

/** @param {{url: string, qr: string}} key */
function keyCard({ url: link, qr }) {
  const text = html("input", { readonly: true, value: link, "aria-label": t("key-label") });
  const status = keep(html("p", { role: "status" }));
  const copy = () => {
    text.select();
    // Plain http has no navigator.clipboard; the older command works everywhere.
    status.textContent = document.execCommand("copy") ? t("key-copied") : "";
  };
  const share = () => navigator.share({ title: t("key-label"), url: link }).catch(() => {});
  return [
    html("p", { key: "how" }, t("key-how")),
    keep(text),
    html(
      "div",
      { class: "row", key: "ways" },
      busyButton(t("key-copy"), "copy", copy),
      "share" in navigator && busyButton(t("key-send"), "share", share),
      html(
        "a",
        { class: "button", href: qr, download: "glovebox-key.svg" },
        icon("download"),
        t("key-save-picture"),
      ),
    ),
    status,
    html("p", { class: "note" }, t("other-device-warning")),
    html("img", { class: "qr", src: qr, alt: t("link-as-qr") }),
  ];
}

/**
 * Deaf to a second tap until its work is done.
 * @param {string} label
 * @param {import("../../kit/icons.js").IconName} picture
 * @param {() => unknown} work
 */
export function busyButton(label, picture, work) {
  const problem = html("p", { class: "error", role: "alert" });
  const button = html("button", { type: "button", class: "button" }, icon(picture), label);
  button.addEventListener("click", async () => {
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    await saying(problem, work).finally(() => button.removeAttribute("aria-busy"));
  });
  return keep(html("div", { class: "stack" }, button, problem));
}
