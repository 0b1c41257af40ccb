// The tray under the road: vehicles or targets, the dice, and the move that is about to be made.
/** @import {Plan, State, Turn} from "./types.js" */
import { dieFace } from "../../kit/dice.js";
import { html, memo } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { seatLabel } from "../../kit/seats.js";
import { t } from "../../kit/words.js";
import { vehiclesOf } from "./geometry.js";
import { legend } from "./legend.js";
import { portrait } from "./pieces.js";
import { targetOf } from "./plan.js";
import { factList, preview } from "./preview.js";
import { atRisk, describeVehicle, kindName, labelOf, presidentLost } from "./words.js";

/**
 * @param {State} state
 * @param {Plan | null} plan
 * @param {string} note the answer to a tap on the road
 */
export function dock(state, plan, note) {
  const turn = state.result ? null : state.view.turn;
  const aiming = plan && plan.targets.length > 0;
  const answer = note && html("strong", { class: "st-note" }, note);
  return html(
    "div",
    { class: "st-dock", role: "group", "aria-label": t("dock") },
    !state.result &&
      html(
        "div",
        // With large text it scrolls, and with no buttons in it the keys need another way in.
        { class: "st-tray", tabindex: !plan && 0 },
        plan ? choosers(state, plan) : turn ? player(state, turn) : ownCard(state),
        turn && (!aiming || plan.ask.kind === "mysteronise") && dice(turn, plan),
      ),
    html(
      "div",
      { class: "st-decision" },
      plan
        ? preview(state, plan, answer, warning(state))
        : factList([answer || (warning(state) ?? goal(state))]),
    ),
    legend(),
  );
}

/**
 * @param {State} state
 * @param {Turn} turn
 */
function player(state, turn) {
  const role = turn.seat === state.view.road.mysteron ? t("dock-traitor") : t("dock-guard");
  const name = seatLabel(state, turn.seat);
  return html("p", { class: "st-player" }, name, html("small", { class: "muted" }, role));
}

/** @param {State} state */
function ownCard(state) {
  const card = state.private[state.you[0]]?.card;
  const words = card ? t("dock-own-card", { card }) : t("dock-cards");
  return html("p", { class: "st-own-card" }, words);
}

/**
 * @param {State} state
 * @param {Plan} plan
 */
function choosers(state, plan) {
  const { view } = state;
  const { vehicles } = view.road;
  const buttons = [
    ...plan.movers.map((id) => ({
      vehicle: vehicles[id],
      label: describeVehicle(state, vehicles[id]),
      pressed: id === plan.vehicle,
      onclick: () => plan.pickVehicle(id),
    })),
    ...plan.targets.map((offer) => ({
      vehicle: vehicles[targetOf(offer)],
      label: labelOf(state, offer),
      pressed: offer === plan.chosen,
      onclick: () => plan.choose(offer),
    })),
  ];
  return html(
    "div",
    {
      class: "st-choosers",
      role: "group",
      "aria-label": plan.movers.length ? t("dock-vehicles") : t("dock-targets"),
    },
    buttons.map(({ vehicle, label, pressed, onclick }, index) =>
      html(
        "button",
        {
          key: `chooser-${vehicle.id}`,
          class: "button st-chooser",
          "aria-pressed": pressed,
          "data-autofocus": index === 0 && ["vehicle", "target"].includes(plan.next),
          onclick,
        },
        portrait(view, vehicle),
        html("span", { class: "visually-hidden" }, label),
      ),
    ),
  );
}

/**
 * @param {Turn} turn
 * @param {Plan | null} plan
 */
function dice(turn, plan) {
  const unspent = [...turn.unused, turn.shared_die];
  const held = plan ? plan.die : turn.going?.die;
  const shown = turn.dice.map((face) => {
    const spare = unspent.includes(face);
    if (spare) unspent.splice(unspent.indexOf(face), 1);
    return { face, spare, usable: spare && Boolean(plan?.dice.includes(face)) };
  });
  const inHand = shown.find(({ face, spare }) => spare && face === held);
  const first = inHand ?? shown.find(({ usable }) => usable);
  const bonus = { color: "var(--yellow)", label: t("dock-bonus", { bonus: turn.bonus }) };
  return html(
    "div",
    { class: "st-dice", role: "group", "aria-label": t("dock-dice") },
    shown.map((die, index) =>
      memo(
        html("button", {
          key: `die-${index}`,
          class: ["st-die", !die.spare && "st-spent"],
          disabled: !die.usable,
          "data-face": die.face,
          "aria-label": t(die.spare ? "dock-die" : "dock-used-die", { face: die.face }),
          "aria-pressed": die === inHand,
          "data-autofocus": plan?.next === "die" && die === first,
          onclick: () => plan?.pickDie(die.face),
        }),
        die.face,
        () => dieFace(die.face),
      ),
    ),
    memo(html("span", { class: "st-bonus-die" }), turn.bonus, () =>
      dieFace(`+${turn.bonus}`, bonus),
    ),
  );
}

/** @param {State} state */
function warning({ view, you, result }) {
  const exposed = vehiclesOf(view).filter((v) => atRisk(view, v) && you.includes(v.team ?? -1));
  if (!exposed.length || result) return null;
  const words = t("dock-too-far-back", { kinds: [...new Set(exposed.map(kindName))] });
  return html("strong", { class: "error" }, icon("warning"), " ", words);
}

/** @param {State} state */
function goal({ view, result }) {
  if (result?.ended_early) return t("goal-called-off");
  if (view.ending === "escorted") return t("goal-safe");
  if (view.ending) return t("goal-lost");
  if (presidentLost(view)) return t("goal-race");
  if (view.turn && view.turn.seat === view.road.mysteron) {
    return t("goal-treason");
  }
  return view.road.escort_rule ? t("goal-escort") : t("goal-drive");
}
