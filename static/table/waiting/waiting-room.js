// Before the start: sitting down, inviting, and the host's Start button.
/** @import {State} from "../../kit/types.js" */
import { currentGuest } from "../../kit/api.js";
import { html, keep, render } from "../../kit/dom.js";
import { sitDown } from "../../kit/fairness.js";
import { icon } from "../../kit/icons.js";
import { t, tWithNodes } from "../../kit/words.js";
import { game, isHost, late, ownSeats, part, post, tableId } from "../connection/session.js";
import { becomeGuest, nameForm } from "../people/naming.js";
import { invitation, linkCard } from "../people/sharing.js";
import { drawLine } from "../play/prompt.js";
import { loadBoard } from "../play/stage.js";
import { openPanel } from "../widgets/panel.js";
import { attempt, button, namesOf, tag } from "../widgets/widgets.js";
import { lessonButton } from "./lesson-offer.js";
import { optionWords } from "./option-words.js";
import { seatList } from "./seat-list.js";

const sitForm = nameForm(t("naming-your-name"), t("room-sit-down"), async (name) => {
  await becomeGuest(name);
  await sitDown(tableId, { name });
});
keep(sitForm.element);

let isPrepared = false;

/** @param {State} state */
async function prepare(state) {
  isPrepared = true;
  // A tournament has chosen who sits here, so there is nobody to invite.
  part("room-invite").hidden = state.dealt;
  if (state.dealt) return loadBoard().catch(() => {});
  // Only a host with seats to fill came to invite. Decided once, so nothing moves under a finger.
  if (!isHost(state) || !state.seats.includes(null)) part("room-invite").before(part("room-seats"));
  const [guest, invite] = await Promise.all([currentGuest(), invitation()]);
  sitForm.input.value ||= guest?.name ?? "";
  render(
    part("room-invite"),
    html("h2", null, t("room-invite")),
    linkCard(invite, t("link-to-table")),
  );
  // Fetched while people gather, so that the start is instant. The start reports any failure.
  loadBoard().catch(() => {});
}

/** @param {State} state */
export function drawWaitingRoom(state) {
  if (!isPrepared) attempt(() => prepare(state));
  const maySit = state.seats.includes(null) && (!state.settings.locked || isHost(state));
  const isInvited = maySit && ownSeats(state).length === 0;
  part("room-sit").hidden = !isInvited;
  render(part("room-sit"), sitForm.element);
  render(part("room-seats"), html("h2", null, t("room-players")), seatList(state));
  render(part("room-options"), optionsCard(state));
  drawLine(nextStep(state, isInvited));
}

/**
 * @param {State} state
 * @param {boolean} isInvited
 */
function nextStep(state, isInvited) {
  const picture = icon("flag");
  // A seat with a role, such as a place in a team, cannot be left empty.
  const needed = Math.max(game.min_players, state.roles?.length ?? 0);
  const missing = needed - state.seats.filter(Boolean).length;
  if (isHost(state)) {
    const start = button(t("room-start"), () => post("/start"), {
      look: "go",
      picture: "play",
      disabled: missing > 0 || !!state.cannot_start,
    });
    const late = state.seats.flatMap((player, seat) => (player?.confirmed === false ? seat : []));
    let text = state.seats.includes(null) ? t("room-start-or-wait") : t("room-all-here");
    if (late.length) text = t("line-waiting", { names: namesOf(state, late) });
    if (state.cannot_start) text = t("room-cannot-start");
    if (missing > 0) text = t("room-need-more", { missing });
    return { picture, text, buttons: [start], isMine: missing <= 0 };
  }
  if (isInvited) return { picture, text: t("room-sit-or-watch") };
  const host = state.seats.findIndex((player) => player?.member === state.host);
  const waiting =
    host < 0
      ? t("room-waiting-for-host")
      : t("room-waiting-for-name", { name: namesOf(state, [host]) });
  const coming = state.seats.flatMap((player, seat) => (player?.confirmed === false ? seat : []));
  if (state.dealt && coming.length) {
    return { picture, text: t("line-waiting", { names: namesOf(state, coming) }) };
  }
  const startsItself = state.settings.auto_start && state.seats.includes(null);
  if (ownSeats(state).length)
    return { picture, text: startsItself ? t("room-starts-itself") : waiting };
  return { picture, text: state.settings.locked ? t("room-locked") : t("room-full") };
}

/** @param {State} state */
function optionsCard(state) {
  const openOptions = async () =>
    (await late(import("../menu/host-controls.js"))).openHostControls();
  const seal = html("code", { title: state.commitment }, `${state.commitment.slice(0, 16)}…`);
  return [
    html("h2", null, t("room-this-game")),
    html("div", { class: "row" }, optionWords(state).map(tag)),
    state.cannot_start && html("p", { class: "note", role: "status" }, state.cannot_start),
    html(
      "div",
      { class: "row" },
      button(t("menu-how-to-play"), () => openPanel("rules"), { picture: "help" }),
      lessonButton(state),
      isHost(state) && button(t("room-options"), openOptions, { picture: "settings" }),
    ),
    html("p", { class: "muted room-seal" }, icon("die"), " ", tWithNodes("room-seal", { seal })),
  ];
}
