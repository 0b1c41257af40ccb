// Everything that is needed now and then.
/** @import {State} from "../../kit/types.js" */
/** @import {IconName} from "../../kit/icons.js" */
import { request, url } from "../../kit/api.js";
import { openDialog } from "../../kit/dialog.js";
import { html } from "../../kit/dom.js";
import { witnessed } from "../../kit/fairness.js";
import { isMuted, play, setMuted } from "../../kit/sound.js";
import { recall, remember } from "../../kit/storage.js";
import {
  game,
  hasName,
  isHost,
  late,
  latest,
  post,
  tableId,
  tablePath,
} from "../connection/session.js";
import { openWayBack } from "../people/lost-seat.js";
import { openPeople } from "../people/people.js";
import { linkCard } from "../people/sharing.js";
import { forViewer } from "../play/device.js";
import { board, redraw, shown, table } from "../play/stage.js";
import { forgetTips } from "../play/tips.js";
import { confirmFirst, liveDialog } from "../widgets/dialogs.js";
import { openPanel } from "../widgets/panel.js";
import { canReadAloud, isReadingAloud, readAloud, setReadingAloud } from "../widgets/voice.js";
import { attempt, button, linkButton, toast } from "../widgets/widgets.js";

export function openMenu() {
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
        item("How to play", "help", () => openPanel("rules")),
        board && item("Read the position", "eye", readPosition),
        item("People", "person", openPeople),
        item("Invite", "share", invite),
        isHost(state) && item("Host’s controls", "crown", openHostControls),
        hasName(state) && item("Continue on another device", "phone", continueElsewhere),
        !isSeated && !isHost(state) && item("Get my seat back", "person", openWayBack),
        !isSeated &&
          item(table.isBigScreen ? "Normal screen" : "Big screen", "screen", toggleBigScreen),
        item("Fair dice", "die", () => explainDice(state)),
        isSeated && board && item("Show tips again", "rotate", forgetTips),
        isSeated && state.status !== "finished" && item("Leave the table", "leave", leave),
        linkButton("All games", url("../../../../../.."), "home"),
      ),
      html("div", null, switches()),
    ];
  });
}

async function openHostControls() {
  await (await late(import("./host-controls.js"))).openHostControls();
}

function switches() {
  /** @param {string} label @param {boolean} checked @param {(on: boolean, box: HTMLInputElement) => unknown} set */
  const check = (label, checked, set) => {
    const onchange = (/** @type {any} */ { currentTarget }) =>
      set(currentTarget.checked, currentTarget);
    return html(
      "label",
      { class: "check" },
      html("input", { type: "checkbox", checked, onchange }),
      label,
    );
  };
  const canNotify = isSecureContext && "Notification" in window;
  return [
    check("Sounds", !isMuted(), (wanted) => {
      setMuted(!wanted);
      play("good");
    }),
    canReadAloud && check("Read prompts aloud", isReadingAloud(), setReadingAloud),
    canNotify && check("Notify me of my turn", recall("notify", false), setNotifying),
  ];
}

/**
 * @param {boolean} wanted
 * @param {HTMLInputElement} box
 */
async function setNotifying(wanted, box) {
  box.checked = wanted && (await Notification.requestPermission()) === "granted";
  remember("notify", box.checked);
  if (wanted && !box.checked) toast("Your browser has blocked notifications for this site.");
}

function readPosition() {
  const text = (shown && board?.describe(forViewer(shown))) ?? "";
  const words = html("p", { tabindex: -1 }, text);
  openDialog("The position", words);
  words.focus();
  readAloud(text);
}

async function invite() {
  openDialog("Invite", linkCard(await request("GET", `${tablePath}/invite`), "Link to this table"));
}

async function continueElsewhere() {
  const link = await request("POST", "/api/guests/me/links", { table: tableId });
  const minutes = Math.round(link.expires_in / 60);
  openDialog(
    "Continue on another device",
    html("p", null, `Open this link there. It works once, in the next ${minutes} minutes.`),
    linkCard(link, "Your own link"),
    html("p", { class: "note" }, "Keep it to yourself: whoever opens it plays as you."),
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
    "Fair dice",
    html(
      "p",
      null,
      "Before anyone sat down, the server sealed the seed for every roll and shuffle. This is the seal:",
    ),
    html("code", { class: "note" }, witnessed(tableId).commitment ?? state.commitment),
    html(
      "p",
      null,
      "Each player’s browser then adds a random number of its own. After the game, yours can work out every roll again.",
    ),
    state.result && linkButton("Check the dice", url(`/t/${tableId}/dice`), "die"),
  );
}

function leave() {
  confirmFirst("Leave the table?", whatLeavingDoes(latest), { Leave: () => post("/leave") });
}

/** @param {State} state */
function whatLeavingDoes({ status, seats, me }) {
  if (status !== "playing") return "Your seat will be free for someone else.";
  if (!seats.some((player) => player?.member === me)) return "You stop standing in, and watch.";
  const isLast = seats.every((p) => !p?.stand_in && (!p?.member || p.member === me));
  const result = isLast
    ? "Nobody else is playing, so the game ends with no result."
    : "A bot takes your seat for the rest of the game.";
  return `${result} To come back later, just close the page instead.`;
}
