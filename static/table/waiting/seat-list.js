// The waiting room's seats, and the ways to fill and arrange them.
/** @import {State} from "../../kit/types.js" */
import { html } from "../../kit/dom.js";
import { sitDown } from "../../kit/fairness.js";
import { seatBadge } from "../../kit/seats.js";
import { t } from "../../kit/words.js";
import {
  change,
  game,
  isHost,
  late,
  latest,
  ownSeats,
  post,
  tableId,
} from "../connection/session.js";
import { club } from "../people/club.js";
import { mayHaveLostSeat, openWayBack } from "../people/lost-seat.js";
import { askName } from "../people/naming.js";
import { button, namesOf, seatFacts, tag } from "../widgets/widgets.js";

const LEVELS = {
  easy: t("room-bot-easy"),
  normal: t("room-bot-normal"),
  hard: t("room-bot-hard"),
  random: t("room-bot-random"),
};

let level = "normal";

function levelPicker() {
  const onchange = (/** @type {any} */ { currentTarget }) => {
    level = currentTarget.value;
  };
  return html(
    "select",
    { "aria-label": t("room-bot-level"), onchange },
    Object.entries(LEVELS).map(([value, label]) =>
      html("option", { value, selected: value === level }, label),
    ),
  );
}

/** A host who adds someone to a full table wants another seat. */
async function makeRoom() {
  if (!latest.seats.includes(null)) await addSeat();
}

const addSeat = () => change({ seats: latest.seats.length + 1 });

async function addBot() {
  await makeRoom();
  await post("/bots", { level });
}

function addLocalPlayer() {
  const why = t("room-local-why");
  askName(t("room-local-title"), why, t("room-local-name"), t("room-sit-down"), async (name) => {
    await makeRoom();
    await sitDown(tableId, { name, another: true });
  });
}

/** @param {{member: string, name: string, seated: boolean}} who a member on this device */
function seatMemberButton({ member, name, seated }) {
  async function sit() {
    await makeRoom();
    await sitDown(tableId, { member });
  }
  const more = { look: "go", picture: /** @type {const} */ ("person"), key: member };
  return !seated && button(t("club-seat-member", { name }), sit, more);
}

/** @param {State} state */
export function seatList(state) {
  const mayGrow = isHost(state) && !state.dealt && state.seats.length < game.max_players;
  const hasRoom = state.seats.includes(null) || mayGrow;
  return [
    html(
      "ol",
      { class: "room-seats" },
      state.seats.map((_, seat) => seatRow(state, seat)),
    ),
    hasRoom && !state.settings.locked && club?.members.map(seatMemberButton),
    hasRoom &&
      isHost(state) &&
      html(
        "div",
        { class: "row room-bots", key: "bots" },
        button(t("room-add-bot"), addBot, { picture: "bot" }),
        levelPicker(),
      ),
    hasRoom &&
      ownSeats(state).length > 0 &&
      !state.settings.locked &&
      button(t("room-add-local"), addLocalPlayer, { picture: "person" }),
    mayGrow && button(t("room-add-seat"), addSeat, { picture: "plus" }),
    !state.dealt && mayHaveLostSeat(state) && button(t("way-back"), openWayBack, { look: "quiet" }),
  ];
}

/**
 * @param {State} state
 * @param {number} seat
 */
function seatRow(state, seat) {
  const player = state.seats[seat];
  const role = state.roles?.[seat];
  return html(
    "li",
    { class: ["room-seat", !player && "is-empty"], key: seat },
    seatBadge(seat),
    html(
      "div",
      null,
      html("bdi", null, player?.display_name ?? t("room-empty-seat")),
      html(
        "div",
        { class: "room-facts" },
        role && html("b", { class: "tag room-role" }, role),
        seatFacts(state, seat).map(tag),
      ),
    ),
    !state.dealt && (player ? takenControls(state, seat) : emptyControls(state, seat)),
  );
}

/**
 * @param {State} state
 * @param {number} seat
 */
function takenControls(state, seat) {
  const name = namesOf(state, [seat]);
  const look = "quiet round";
  const isOwn = ownSeats(state).includes(seat);
  const moveUp = () => post("/move", { seat, to: seat - 1 });
  const member = state.seats[seat]?.member;
  const isLastSeat = state.seats.filter((player) => player?.member === member).length === 1;
  async function vacate() {
    // Taking someone's last seat puts them out for good, which a stray tap must not do.
    if (isOwn || !member || !isLastSeat) await post(isOwn ? "/leave" : "/remove", { seat });
    else (await late(import("../people/people.js"))).confirmRemoval({ member, name });
  }
  const [mine] = ownSeats(state);
  const isOtherSide = !isOwn && mine !== undefined && state.roles?.[mine] !== state.roles?.[seat];
  const swap = () => post("/move", { seat: mine, to: seat });
  return [
    isOtherSide &&
      !isHost(state) &&
      !state.settings.locked &&
      button(t("room-swap"), swap, { look: "quiet", "aria-label": t("room-swap-with", { name }) }),
    isHost(state) &&
      seat > 0 &&
      button(t("room-move-up", { name }), moveUp, { look, picture: "up" }),
    (isOwn || (isHost(state) && (!member || member !== state.absent_host))) &&
      button(isOwn ? t("room-stand-up", { name }) : t("people-remove-name", { name }), vacate, {
        look,
        picture: "close",
      }),
  ];
}

/**
 * @param {State} state
 * @param {number} to
 */
function emptyControls(state, to) {
  const [seat] = ownSeats(state);
  if (seat === undefined) return null;
  const more = { "aria-label": t("room-move-to-seat", { seat: to + 1 }), look: "quiet" };
  return button(t("room-move-here"), () => post("/move", { seat, to }), more);
}
