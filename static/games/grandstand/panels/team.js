// A player's own cars, which never scroll away, and the call that one of them is waiting for.
/** @import {Child, Table} from "../../../kit/types.js" */
/** @import {Car, Scene} from "../types.js" */
import { choices, myAsks } from "../../../kit/asks.js";
import { focus, html } from "../../../kit/dom.js";
import { seatBadge, seatLabel } from "../../../kit/seats.js";
import { play } from "../../../kit/sound.js";
import { t } from "../../../kit/words.js";
import { plate, spokenAs } from "../pieces.js";
import { oddsOf } from "../scene.js";
import { causeOf, ordinal, signed, standing } from "../words.js";
import { gained } from "./tower.js";

/**
 * @param {Scene} scene
 * @param {(driver: number) => void} open
 */
export function ownCars(scene, open) {
  const mine = scene.cars.filter((car) => car.isMine).sort((a, b) => a.start - b.start);
  if (!mine.length || scene.isDraft) return null;
  const aside = (/** @type {Child[]} */ ...more) => html("small", { class: "gs-aside" }, more);
  const chips = mine.map((car) =>
    html(
      "button",
      {
        type: "button",
        class: [car.out && "is-out"],
        key: `own-${car.id}`,
        onclick: () => open(car.id),
      },
      spokenAs(standing(scene, car), [
        plate(car.driver),
        [html("b", { "data-score": true }, ordinal(car.place)), " ", aside(gained(car))],
        aside(html("bdi", null, car.driver.name, " · "), status(scene, car)),
      ]),
    ),
  );
  const look = ["gs-team", mine.length > 2 && "is-many"];
  return html(
    "div",
    { class: look, role: "group", "aria-label": t("own-cars"), key: "team" },
    chips,
  );
}

/**
 * @param {Scene} scene
 * @param {Car} car
 */
function status({ isFinished }, { out, call, gap, place, points }) {
  if (isFinished) return t("points", { count: points ?? 0 });
  if (out) return t("own-out", { cause: causeOf(out.cause) });
  if (call) return t("own-call", { call });
  return place === 1 ? t("own-leading") : t("behind", { gap });
}

/**
 * The draft's picks to come.
 * @param {Scene} scene
 */
export function picksToCome({ state }) {
  const badges = state.view.to_pick.slice(0, 6).map((seat) => seatBadge(seat));
  return html(
    "p",
    { class: "gs-picks" },
    t("picks-left", { count: state.view.to_pick.length }),
    badges,
  );
}

/**
 * Every owner's team so far, with a bay for each pick to come.
 * @param {Scene} scene
 */
export function garages({ state, season }) {
  const teams = state.view.owners.map(({ drivers }, seat) => {
    const hired = drivers.map((id) => season.drivers[id]);
    const bays = state.view.to_pick.filter((picker) => picker === seat);
    return html(
      "li",
      null,
      seatLabel(state, seat),
      hired.map((driver) => html("p", null, plate(driver), html("bdi", null, driver.name))),
      bays.map(() => html("p", { class: "muted" }, html("span", { class: "gs-plate" }, "?"))),
    );
  });
  const list = { class: "gs-garages", "aria-label": t("teams"), tabindex: 0, key: "garages" };
  return html("ul", list, teams);
}

/**
 * Calls come turn after turn. Between two of them the focus has to wait somewhere else; unless the
 * player moves it meanwhile, it comes back for the next.
 * @param {Element} root
 * @returns {(draw: () => void) => void}
 */
export function followCalls(root) {
  /** @type {Element | null} */
  let waitingOn = null;
  return (draw) => {
    const focused = document.activeElement;
    const follows = focused === waitingOn || !!focused?.closest(".gs-call");
    draw();
    const next = root.querySelector(".gs-call [data-autofocus]");
    if (next && focused === waitingOn) focus(next);
    waitingOn = follows && !next ? document.activeElement : null;
  };
}

/**
 * @param {Scene} scene the live one
 * @param {Table} table
 */
export function callCard(scene, table) {
  const open = myAsks(scene.state).filter(
    (ask) => (ask.kind === "pit" || ask.kind === "charge") && !table.sent(ask),
  );
  const ask = open.find(({ seat }) => seat === table.activeSeat) ?? open[0];
  const car = ask && scene.cars.find(({ id }) => id === ask.actions[0].driver);
  if (!car) return null;
  const notes = ask.kind === "pit" ? pitNotes(scene, car) : chargeNotes(scene, car);
  const buttons = choices(ask).map(({ action, hint }, index) =>
    html(
      "button",
      {
        type: "button",
        class: ["button", index ? "go" : "primary"],
        key: `call-${index}`,
        "data-autofocus": index === 1,
        onclick() {
          play("tap");
          table.act(ask, action);
          table.redraw();
        },
      },
      html("span", null, hint.label, html("small", null, notes[index])),
    ),
  );
  const group = { class: "gs-call", role: "group", "aria-label": ask.prompt, key: "call" };
  return html("div", group, plate(car.driver), buttons);
}

/**
 * @param {Scene} scene
 * @param {Car} car
 */
function pitNotes({ race }, { stopsOwed, tyreAge }) {
  const left = (race?.tyre_life ?? 0) - tyreAge;
  return [
    race?.caution ? t("call-cheap-stop") : t("stops-to-make", { count: stopsOwed }),
    left > 0 ? t("call-tyres-left", { count: left }) : t("call-tyres-worn"),
  ];
}

/**
 * @param {Scene} scene
 * @param {Car} car
 */
function chargeNotes({ season, event }, { driver }) {
  const columns = [season.charts.charge[driver.crew], driver.cards[event.type]?.results ?? []];
  return columns
    .map(oddsOf)
    .map(({ mean, trouble }) => t("call-odds", { mean: signed(mean, 1), trouble }));
}
