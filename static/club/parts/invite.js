// The way in: today's code, and the link as a QR code.
import { request } from "../../kit/api.js";
import { html } from "../../kit/dom.js";
import { t, tWithNodes } from "../../kit/words.js";
import { belongs, change, clubPath, redraw, view } from "./live.js";

/** @typedef {{url: string, qr: string, local_only: boolean}} Invite */
/** @type {Map<string, Invite | null>} By the club's id, which may be replaced. */
const invites = new Map();
let isAskingForCode = false;

export function invite() {
  const path = clubPath("/invite");
  if (!invites.has(path)) {
    invites.set(path, null);
    request("GET", path).then(
      (found) => invites.set(path, found) && redraw(),
      () => invites.delete(path),
    );
  }
  if (!view.club?.code && belongs() && !isAskingForCode) renewCode();
  return invites.get(path);
}

async function renewCode() {
  isAskingForCode = true;
  await change("POST", clubPath("/code")).catch(() => {}); // the link is enough meanwhile
  isAskingForCode = false;
}

/**
 * @param {Invite | null | undefined} link
 * @param {string | null | undefined} code
 */
export function wayIn(link, code) {
  if (!link) return html("div", { class: "club-way-in" });
  const site = `${link.url.replace(/^https?:\/\/|\/(c|clubs)\/[\w#]+$/g, "")}/join`;
  return html(
    "div",
    { class: "club-way-in" },
    html("img", { src: link.qr, alt: t("link-as-qr") }),
    code &&
      html(
        "div",
        null,
        html("p", null, tWithNodes("club-go-to", { site: html("b", { translate: "no" }, site) })),
        html("code", { class: "club-plate" }, code),
      ),
  );
}
