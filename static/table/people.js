// Who is here, and what the host can do about someone who is not.
/** @import {Person, Seat, State} from "../kit/types.js" */
import { html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { seatLabel } from "../kit/seats.js";
import { confirmFirst, liveDialog } from "./dialogs.js";
import { isHost, post } from "./session.js";
import { button, isolated, seatFacts, tag } from "./widgets.js";

export function openPeople() {
  liveDialog("People", (state) => {
    const nameless = state.watchers.count - state.watchers.people.length;
    return [
      html(
        "ul",
        { class: "table-people" },
        state.seats.map((player, seat) => player && playerRow(state, player, seat)),
        state.watchers.people.map((person) => watcherRow(state, person)),
      ),
      nameless > 0 && html("p", { class: "muted" }, `${nameless} more watching.`),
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
      isAbsent &&
        !player.bot &&
        button("Let a bot stand in", () => post("/bots", { seat }), { picture: "bot" }),
      (isAbsent || isBotsOwn) &&
        button("Hand the seat to…", () => handOver(seat, name), { picture: "person" }),
      isOther &&
        player.connected &&
        !player.bot &&
        button("Make host", () => post("/host", { member })),
      isOther && removeButton({ member, name }),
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
      tag(isMe ? "you, watching" : "watching"),
    ),
    isHost(state) && !isMe && html("div", { class: "row" }, removeButton(person)),
  );
}

/** @param {Person} person */
export function confirmRemoval({ member, name }) {
  const consequence = "They cannot come back to this table. During a game, a bot takes their seat.";
  confirmFirst(`Remove ${isolated(name)}?`, consequence, {
    Remove: () => post("/remove", { member }),
  });
}

/** @param {Person} person */
function removeButton(person) {
  return button("Remove…", () => confirmRemoval(person), { "aria-label": `Remove ${person.name}` });
}

/**
 * @param {number} seat
 * @param {string} name
 */
function handOver(seat, name) {
  liveDialog(`${isolated(name)}’s seat`, (state, close) => {
    const { people } = state.watchers;
    if (!people.length) {
      const how =
        "Whoever is to have it should open the table’s link, tap “Join in” and give a name.";
      return html("p", null, how);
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
          button("Stands in", give(person.member, true)),
          button("Keeps the seat", give(person.member, false)),
        ),
      );
    return [
      html(
        "p",
        null,
        "A stand-in plays until the owner is back. If the owner is here on a new device, let them keep it.",
      ),
      html("ul", { class: "table-people" }, people.map(row)),
    ];
  });
}
