// A link to hand to someone: as a QR code, as text, copied or shared.
import { request } from "../../kit/api.js";
import { focus, html } from "../../kit/dom.js";
import { t, tWithNodes } from "../../kit/words.js";
import { reach } from "../../site/page.js";
import { game, hasName, latest, post, tablePath } from "../connection/session.js";
import { button, toast } from "../widgets/widgets.js";

/** @param {string} text */
export async function copy(text) {
  // Plain http has no navigator.clipboard; the older command works everywhere.
  const focused = document.activeElement;
  const holder = html("textarea", { class: "visually-hidden", readonly: true }, text);
  (focused?.closest("dialog") ?? document.body).append(holder);
  holder.select();
  const isCopied = document.execCommand("copy");
  holder.remove();
  focus(focused);
  toast(isCopied ? t("link-copied") : t("link-not-copied", { link: text }));
}

/**
 * @param {{url: string, qr: string, local_only: boolean, code?: string | null}} link
 * @param {string} label
 */
export function linkCard({ url, qr, local_only, code }, label) {
  // Closing the share sheet rejects, and is no fault.
  const share = () => navigator.share({ title: game.name, url }).catch(() => {});
  const onfocus = (/** @type {any} */ event) => event.currentTarget.select();
  return html(
    "div",
    { class: "room-link" },
    html("img", { src: qr, alt: t("link-as-qr"), width: 132, height: 132 }),
    html(
      "div",
      { class: "stack" },
      html("input", { readonly: true, value: url, "aria-label": label, onfocus }),
      html(
        "div",
        { class: "row" },
        button(t("link-copy"), () => copy(url), { picture: "copy" }),
        "share" in navigator && button(t("link-share"), share, { picture: "share" }),
      ),
    ),
    code && html("p", { class: "room-code" }, codeSentence(url, code)),
    local_only && html("p", { class: "muted" }, reach(url)),
  );
}

/**
 * @param {string} link the table's
 * @param {string} code
 */
function codeSentence(link, code) {
  const site = link.replace(/^https?:\/\/|\/t\/\w+$/g, "");
  const [place, letters] = [site, code].map((text) => html("code", null, text));
  return tWithNodes("link-code", { site: place, code: letters });
}

/** The table's link, with its short code. A waiting table that has none is given one. */
export async function invitation() {
  const invite = await request("GET", `${tablePath}/invite`);
  const mayAsk = latest.status === "waiting" && hasName(latest);
  // Without a code, the link is enough.
  const made = !invite.code && mayAsk && (await post("/code").catch(() => null));
  return { ...invite, ...made };
}
