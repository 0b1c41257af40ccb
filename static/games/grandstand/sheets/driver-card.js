// A driver's card, with this turn's roll on it and every roll that followed.
/** @import {Child, Table} from "../../../kit/types.js" */
/** @import {Car, Driver, Scare, Scene, TrackType} from "../types.js" */
import { myAsks } from "../../../kit/asks.js";
import { dieFace } from "../../../kit/dice.js";
import { html } from "../../../kit/dom.js";
import { play } from "../../../kit/sound.js";
import { t, tWithNodes } from "../../../kit/words.js";
import { columnTable, outcome, plate } from "../pieces.js";
import { causeOf, ordinal, rollRange, signed, trackName, twoDigits } from "../words.js";

/**
 * @param {Scene} scene
 * @param {number} id
 * @param {Table} table
 * @param {() => void} close
 */
export function driverCard(scene, id, table, close) {
  const { season, event } = scene;
  const driver = season.drivers[id];
  const car = scene.cars.find((each) => each.id === id);
  const facts = [
    driver.make
      ? t("card-make", { make: driver.make, rating: driver.crew })
      : t("crew-rating", { rating: driver.crew }),
    car && t("card-place", { place: ordinal(car.place), count: car.total }),
    car && !!scene.race?.turn && t("card-start", { place: ordinal(car.start) }),
  ];
  const types = car ? [event.type] : /** @type {TrackType[]} */ (Object.keys(driver.cards));
  const hit = car?.roll?.chart === "card" ? car.roll.dice : undefined;
  const columns = types.map((type) => {
    const { qualifying, results } = driver.cards[type] ?? { qualifying: "", results: [] };
    return columnTable(t("card-column", { type: trackName(type), rating: qualifying }), results, {
      hit,
    });
  });
  return [
    html(
      "div",
      { class: "gs-card-head" },
      plate(driver),
      html(
        "div",
        null,
        facts.map((fact) => fact && html("div", null, fact)),
      ),
    ),
    hireButton(scene, id, table, close),
    car && html("ol", { class: "gs-rolls", key: "rolls" }, rolls(scene, car)),
    html("div", { class: "gs-columns", key: "columns" }, car && chartsRead(scene, car), columns),
  ];
}

/**
 * @param {Scene} scene
 * @param {number} id
 * @param {Table} table
 * @param {() => void} close
 */
function hireButton({ state, season }, id, table, close) {
  const [ask] = [...myAsks(state, "draft"), ...myAsks(state, "borrow")];
  const action = ask?.actions.find(({ driver }) => driver === id);
  if (!action) return null;
  const onclick = () => {
    play("place");
    close();
    table.act(ask, action);
  };
  const label = t(ask.kind === "draft" ? "card-draft" : "card-borrow", {
    driver: season.drivers[id].name,
  });
  const button = { type: "button", class: "button primary big gs-hire", autofocus: true, onclick };
  return html("button", button, label);
}

/**
 * @param {number} dice
 * @param {Child[]} meaning
 */
function step(dice, ...meaning) {
  const [tens, units] = twoDigits(dice);
  const pair = [dieFace(tens, { color: "var(--red)", ink: "var(--white)" }), dieFace(units)];
  const name = { role: "img", "aria-label": t("rolled", { dice: twoDigits(dice) }) };
  return html("li", null, html("span", name, pair), html("span", null, ...meaning));
}

/**
 * @param {Scene} scene
 * @param {Car} car
 */
function rolls(scene, { id, driver, roll, out }) {
  const attempt = scene.race?.qualifying.find(([entrant]) => entrant === id);
  if (attempt) {
    const rating = driver.cards[scene.event.type]?.qualifying ?? "";
    const column = scene.season.charts.qualifying[rating];
    return attempt[1].map((dice, index) => {
      const result = column.find(([, high]) => dice <= high)?.[2];
      return step(
        dice,
        index < 2 ? t("roll-qualifying", { rating, result: String(result) }) : t("roll-tie"),
      );
    });
  }
  if (!roll)
    return out
      ? [html("li", null, t("card-out", { turn: out.turn, cause: causeOf(out.cause) }))]
      : [];
  const withHouseRule = roll.extra > 0 ? "roll-under-caution" : "roll-on-worn-tyres";
  const meaning = tWithNodes(roll.extra ? withHouseRule : "roll-result", {
    where: t("roll-where", { chart: roll.chart }),
    result: html("b", null, outcome(roll.scare?.kind ?? roll.points)),
    extra: signed(roll.extra),
  });
  return [
    step(roll.dice, ...meaning),
    ...(roll.scare ? troubleSteps(scene, driver, roll.scare) : []),
  ];
}

/**
 * @param {Scene} scene
 * @param {Driver} driver
 * @param {Scare} scare
 */
function troubleSteps(
  { event },
  { crew },
  { kind, track_roll, chart_roll, out, cause_roll, cause },
) {
  const range = rollRange(kind === "CRASH" ? event.crash : event.mech);
  if (chart_roll === undefined) return [step(track_roll, t("roll-outside", { range }))];
  return [
    step(track_roll, t("roll-inside", { range })),
    step(
      chart_roll,
      ...tWithNodes("roll-trouble", { crew, fate: outcome(out ? "OUT" : "CONTINUES") }),
    ),
    cause_roll !== undefined && step(cause_roll, t("roll-failure", { cause: causeOf(cause) })),
  ];
}

/**
 * The chart that was rolled on instead of the card.
 * @param {Scene} scene
 * @param {Car} car
 */
function chartsRead({ season: { charts } }, { roll, driver: { crew } }) {
  const how = { hit: roll?.dice };
  if (roll?.chart === "pit")
    return columnTable(t("card-pit-column", { crew }), charts.pit_stop[crew], how);
  if (roll?.chart === "charge")
    return columnTable(t("card-charge-column", { crew }), charts.charge[crew], how);
  return roll?.chart === "coast" && columnTable(t("chart-coast"), charts.coast, how);
}
