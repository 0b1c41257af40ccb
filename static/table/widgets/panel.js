// The side column on a wide screen, and a sheet on a phone: moves, chat and how to play.
import { url } from "../../kit/api.js";
import { focus, html, render } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { game, page, part } from "../connection/session.js";
import { button, loadStyles } from "./widgets.js";

/** @typedef {"log" | "chat" | "rules"} Tab */

/** @type {[Tab, string][]} */
const TABS = [
  ["log", t("panel-moves")],
  ["chat", t("panel-chat")],
  ["rules", t("panel-rules")],
];

/** @type {Tab} */
let current = "log";
let unread = 0;
let hasChat = true;
/** @type {() => unknown} */
let openMenu;

/** @param {() => unknown} onMenu what the Menu button beside the panel's own does */
export function setUpPanel(onMenu) {
  openMenu = onMenu;
  drawTabs();
}

export const isChatInSight = () => part("chat").offsetParent !== null;

export function countUnread() {
  unread += 1;
  drawTabs();
}

/** @param {boolean} allowed */
export function allowChat(allowed) {
  hasChat = allowed;
  if (!allowed) unread = 0;
  if (!allowed && current === "chat") current = "log";
  drawTabs();
}

/** @param {Tab} tab */
export function openPanel(tab = unread ? "chat" : current) {
  current = tab;
  page.classList.add("has-panel");
  if (tab === "chat") unread = 0;
  if (tab === "rules" && !part("rules").querySelector("article")) loadRules();
  drawTabs();
  focus(part("tabs").querySelector('[aria-pressed="true"]'));
}

function closePanel() {
  page.classList.remove("has-panel");
  if (current === "rules") current = "log";
  drawTabs();
  focus(part("tools").querySelector("button"));
}

function drawTabs() {
  page.dataset.tab = current;
  for (const [tab] of TABS) part(tab).hidden = tab !== current;
  const count = { "data-unread": unread > 0 && Math.min(unread, 9) };
  render(
    part("tabs"),
    TABS.filter(([tab]) => hasChat || tab !== "chat").map(([tab, label]) =>
      button(label, () => openPanel(tab), {
        look: "quiet",
        "aria-pressed": tab === current,
        ...(tab === "chat" && count),
      }),
    ),
    button(t("panel-close"), closePanel, { look: "quiet round talk-phone", picture: "close" }),
  );
  render(
    part("tools"),
    button(hasChat ? t("panel-moves-and-chat") : t("panel-moves"), () => openPanel(), {
      look: "quiet round talk-phone",
      picture: hasChat ? "chat" : "list",
      ...count,
    }),
    button(t("panel-menu"), openMenu, {
      look: "quiet round",
      picture: "menu",
    }),
  );
}

async function loadRules() {
  const response = await fetch(url(`/games/${game.id}/rules?part=1`)).catch(() => null);
  if (!response?.ok) return render(part("rules"), html("p", null, t("panel-no-rules")));
  const article = html("article", { class: "rules" });
  // Our own page, which holds nothing that a player wrote.
  article.innerHTML = await response.text();
  await loadStyles("site/rules.css");
  part("rules").replaceChildren(article.querySelector("article") ?? article);
}

part("panel").addEventListener("keydown", (event) => event.key === "Escape" && closePanel());
