// Everything that is needed now and then.
/** @import {State} from "../../kit/types.js" */
/** @import {IconName} from "../../kit/icons.js" */
import { request, url } from "../../kit/api.js";
import { openDialog } from "../../kit/dialog.js";
import { html, keep } from "../../kit/dom.js";
import { witnessed } from "../../kit/fairness.js";
import { isMuted, play, setMuted } from "../../kit/sound.js";
import { t } from "../../kit/words.js";
import { game, hasName, isHost, late, latest, part, post, tableId } from "../connection/session.js";
import { openKeeping } from "../people/keeping.js";
import { openWayBack } from "../people/lost-seat.js";
import { openPeople } from "../people/people.js";
import { invitation, linkCard } from "../people/sharing.js";
import { forViewer } from "../play/device.js";
import { board, redraw, shown, table } from "../play/stage.js";
import { forgetTips } from "../play/tips.js";
import { confirmFirst, liveDialog } from "../widgets/dialogs.js";
import { openPanel } from "../widgets/panel.js";
import { canReadAloud, isReadingAloud, readAloud, setReadingAloud } from "../widgets/voice.js";
import { attempt, button, linkButton } from "../widgets/widgets.js";

export function openMenu() {
  const { content } = /** @type {HTMLTemplateElement} */ (part("language"));
  const picker = keep(content.children[0].cloneNode(true));
  liveDialog(game.name, (state, close) => {
    /** @param {string} label @param {IconName} picture @param {() => unknown} work */
    const item = (label, picture, work) => {
      const choose = () => {
        close();
        attempt(work);
      };
      return button(label, choose, { picture });
    };
    const isSeated = state.you.length > 0;
    return [
      html(
        "div",
        { class: "table-menu" },
        item(t("menu-how-to-play"), "help", () => openPanel("rules")),
        board && item(t("menu-read-position"), "eye", readPosition),
        item(t("menu-people"), "person", openPeople),
        item(t("menu-invite"), "share", invite),
        isHost(state) && item(t("menu-host"), "crown", openHostControls),
        (isSeated || isHost(state)) && item(t("menu-keeping"), "bell", openKeeping),
        hasName(state) && item(t("other-device"), "phone", continueElsewhere),
        !isSeated && !isHost(state) && item(t("way-back"), "person", openWayBack),
        !isSeated &&
          item(
            table.isBigScreen ? t("menu-normal-screen") : t("menu-big-screen"),
            "screen",
            toggleBigScreen,
          ),
        item(t("fair-dice"), "die", () => explainDice(state)),
        isSeated && board && item(t("menu-tips-again"), "rotate", forgetTips),
        isSeated && state.status !== "finished" && item(t("leave-table"), "leave", leave),
        linkButton(t("menu-all-games"), url("/"), "home"),
      ),
      html("div", null, switches()),
      picker,
    ];
  });
}

async function openHostControls() {
  await (await late(import("./host-controls.js"))).openHostControls();
}

function switches() {
  /** @param {string} label @param {boolean} checked @param {(on: boolean) => unknown} set */
  const check = (label, checked, set) => {
    const onchange = (/** @type {any} */ { currentTarget }) => set(currentTarget.checked);
    return html(
      "label",
      { class: "check" },
      html("input", { type: "checkbox", checked, onchange }),
      label,
    );
  };
  return [
    check(t("menu-sounds"), !isMuted(), (wanted) => {
      setMuted(!wanted);
      play("good");
    }),
    canReadAloud && check(t("menu-read-aloud"), isReadingAloud(), setReadingAloud),
  ];
}

function readPosition() {
  const text = (shown && board?.describe(forViewer(shown))) ?? "";
  const words = html("p", { tabindex: -1 }, text);
  openDialog(t("menu-position"), words);
  words.focus();
  readAloud(text);
}

async function invite() {
  openDialog(t("menu-invite"), linkCard(await invitation(), t("link-to-table")));
}

async function continueElsewhere() {
  const link = await request("POST", "/api/guests/me/links", { table: tableId });
  const minutes = Math.round(link.expires_in / 60);
  openDialog(
    t("other-device"),
    html("p", null, t("menu-own-link-how", { minutes })),
    linkCard(link, t("menu-own-link")),
    html("p", { class: "note" }, t("other-device-warning")),
  );
}

function toggleBigScreen() {
  const isBig = document.documentElement.classList.toggle("is-big-screen");
  history.replaceState(null, "", location.pathname + (isBig ? "?screen=big" : ""));
  // Some televisions refuse, and the page is fine without it.
  if (isBig) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
  redraw();
}

/** @param {State} state */
function explainDice(state) {
  openDialog(
    t("fair-dice"),
    html("p", null, t("fair-dice-seal")),
    html("code", { class: "note" }, witnessed(tableId).commitment ?? state.commitment),
    html("p", null, t("fair-dice-players")),
    state.result && linkButton(t("fair-dice-check"), url(`/t/${tableId}/dice`), "die"),
  );
}

function leave() {
  confirmFirst(t("leave-question"), whatLeavingDoes(latest), {
    [t("leave-confirm")]: () => post("/leave"),
  });
}

/** @param {State} state */
function whatLeavingDoes({ status, seats, me }) {
  if (status !== "playing") return t("leave-frees-seat");
  if (!seats.some((player) => player?.member === me)) return t("leave-as-stand-in");
  const isLast = seats.every((p) => !p?.stand_in && (!p?.member || p.member === me));
  return t("leave-in-play", { isLast });
}
