// Who is here, and what the host can do about someone who is not.
/** @import {Person, Seat, State} from "../../kit/types.js" */
import { html } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { seatLabel } from "../../kit/seats.js";
import { t } from "../../kit/words.js";
import { isHost, post } from "../connection/session.js";
import { confirmFirst, liveDialog } from "../widgets/dialogs.js";
import { button, isAway, isolated, namesOf, seatFacts, tag } from "../widgets/widgets.js";
import { isStalling } from "./stalling.js";

export function openPeople() {
  liveDialog(t("menu-people"), (state) => {
    const nameless = state.watchers.count - state.watchers.people.length;
    return [
      html(
        "ul",
        { class: "table-people" },
        state.seats.map((player, seat) => player && playerRow(state, player, seat)),
        state.watchers.people.map((person) => watcherRow(state, person)),
      ),
      nameless > 0 && html("p", { class: "muted" }, t("people-more-watching", { count: nameless })),
    ];
  });
}

/**
 * @param {State} state
 * @param {Seat} player
 * @param {number} seat
 */
function playerRow(state, player, seat) {
  const { member, display_name: name } = player;
  const isOther = isHost(state) && member !== null && member !== state.me;
  const isAbsent = isOther && state.status === "playing" && !player.connected;
  const isBotsOwn = isHost(state) && state.status === "playing" && member === null;
  return html(
    "li",
    { key: seat },
    html(
      "div",
      { class: "row" },
      html("b", null, seatLabel(state, seat)),
      seatFacts(state, seat).map(tag),
    ),
    html(
      "div",
      { class: "row" },
      ((isOther && state.status === "playing" && isAway(state, seat)) || isStalling(state, seat)) &&
        button(t("people-bot-stand-in"), () => post("/bots", { seat }), { picture: "bot" }),
      (isAbsent || isBotsOwn) &&
        button(t("hand-over"), () => handOver(seat, name), { picture: "person" }),
      isOther &&
        player.connected &&
        !player.bot &&
        button(t("people-make-host"), () => post("/host", { member })),
      isOther &&
        member !== state.absent_host &&
        removeButton(name, () => confirmPlayersRemoval(state, seat)),
    ),
  );
}

/**
 * @param {State} state
 * @param {Person} person
 */
function watcherRow(state, person) {
  const isMe = person.member === state.me;
  return html(
    "li",
    { key: person.member },
    html(
      "div",
      { class: "row" },
      icon("eye"),
      html("b", null, html("bdi", null, person.name)),
      tag(isMe ? t("people-you-watching") : t("people-watching")),
    ),
    isHost(state) &&
      !isMe &&
      html(
        "div",
        { class: "row" },
        removeButton(person.name, () => confirmRemoval(person)),
      ),
  );
}

/** @param {Person} person */
export function confirmRemoval({ member, name }) {
  const consequence = t("people-remove-warning");
  confirmFirst(t("people-remove-question", { name: isolated(name) }), consequence, {
    [t("people-remove-confirm")]: () => post("/remove", { member }),
  });
}

/**
 * Whoever shares the device keeps their own seat.
 * @param {State} state
 * @param {number} seat
 */
function confirmPlayersRemoval(state, seat) {
  const member = state.seats[seat]?.member ?? "";
  const theirs = state.seats.flatMap((player, each) => (player?.member === member ? each : []));
  if (theirs.length === 1 || state.status === "finished") {
    return confirmRemoval({ member, name: namesOf(state, theirs) });
  }
  const others = namesOf(
    state,
    theirs.filter((each) => each !== seat),
  );
  const consequence = t("people-remove-one-warning", { names: others });
  confirmFirst(t("people-remove-question", { name: namesOf(state, [seat]) }), consequence, {
    [t("people-remove-confirm")]: () => post("/remove", { seat }),
  });
}

/**
 * @param {string} name
 * @param {() => void} confirm
 */
function removeButton(name, confirm) {
  return button(t("people-remove"), confirm, { "aria-label": t("people-remove-name", { name }) });
}

/**
 * @param {number} seat
 * @param {string} name
 */
function handOver(seat, name) {
  liveDialog(t("hand-over-title", { name: isolated(name) }), (state, close) => {
    const people = state.seats[seat]?.open_to ?? [];
    if (!people.length) {
      const joining = state.settings.spectators
        ? t("hand-over-to-others")
        : t("hand-over-no-watchers");
      const how = t("hand-over-to-owner", { name: isolated(name) });
      return [html("p", null, how), html("p", null, joining)];
    }
    /** @param {string} member @param {boolean} stand_in */
    const give = (member, stand_in) => () =>
      post("/hand-over", { seat, member, stand_in }).then(close);
    const row = (/** @type {Person} */ person) =>
      html(
        "li",
        { key: person.member },
        html("b", null, html("bdi", null, person.name)),
        html(
          "div",
          { class: "row" },
          !!state.seats[seat]?.member && button(t("hand-over-for-now"), give(person.member, true)),
          button(t("hand-over-for-good"), give(person.member, false)),
        ),
      );
    return [
      html("p", null, t("hand-over-help")),
      html("ul", { class: "table-people" }, people.map(row)),
    ];
  });
}
