// The organiser's controls.
import { request, url } from "../../kit/api.js";
import { html } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { change, clubPath, moveTo, refresh, view } from "../parts/live.js";
import { ask, button, confirmFirst, goTo, link, liveDialog, toast } from "../parts/widgets.js";

export function openRunning() {
  liveDialog(t("club-run"), (close) => [
    toggle("shows_ratings", t("club-show-ratings"), t("club-show-ratings-why")),
    toggle("chat", t("club-allow-chat"), t("club-allow-chat-why")),
    toggle("locked", t("club-lock"), t("club-lock-why")),
    html("div", { class: "club-orders" }, orders(close)),
    html("p", { class: "muted" }, t("club-run-members")),
    html("a", { class: "plain-link", href: url("/me") }, t("club-save-key")),
  ]);
}

/** @param {"shows_ratings" | "chat" | "locked"} name @param {string} label @param {string} why */
function toggle(name, label, why) {
  const onchange = (/** @type {any} */ { currentTarget }) =>
    change("PATCH", clubPath(), { [name]: currentTarget.checked }).catch((problem) => {
      toast(problem.message);
      refresh();
    });
  return html(
    "label",
    { class: "check" },
    html("input", { type: "checkbox", checked: view.club?.[name], onchange }),
    html("span", { class: "field" }, label, html("small", null, why)),
  );
}

/** @param {() => void} close */
function orders(close) {
  const rename = () =>
    ask(
      t("club-rename"),
      { label: t("club-name"), action: t("club-save"), value: view.club?.name },
      (name) => change("PATCH", clubPath(), { name }),
    );
  async function newLink() {
    moveTo((await request("POST", clubPath("/link"))).id);
    await refresh();
  }
  /**
   * @param {string} label
   * @param {string} why
   * @param {import("../../kit/icons.js").IconName} picture
   * @param {() => Promise<unknown>} work
   */
  const grave = (label, why, picture, work) =>
    button(label, () => confirmFirst(label, why, () => work().then(close)), { picture });
  return [
    button(t("club-rename"), rename, { picture: "flag" }),
    link(t("club-download"), clubPath("/export.zip"), { picture: "download", download: true }),
    grave(t("club-new-code"), t("club-new-code-why"), "rotate", () =>
      change("POST", clubPath("/code"), { fresh: true }),
    ),
    grave(t("club-new-link"), t("club-new-link-why"), "share", newLink),
    grave(t("club-step-down"), t("club-step-down-why"), "leave", () =>
      change("DELETE", clubPath("/organisers")),
    ),
    grave(t("club-delete"), t("club-delete-why"), "warning", () =>
      request("DELETE", clubPath()).then(() => goTo("/")),
    ),
  ];
}
