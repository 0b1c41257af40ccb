// A driver's card, with this turn's roll on it and every roll that followed.
/** @import {Child, Table} from "../../../kit/types.js" */
/** @import {Car, Driver, Scare, Scene, TrackType} from "../types.js" */
import { myAsks } from "../../../kit/asks.js";
import { dieFace } from "../../../kit/dice.js";
import { html } from "../../../kit/dom.js";
import { play } from "../../../kit/sound.js";
import { counted } from "../../../kit/words.js";
import { columnTable, outcome, plate } from "../pieces.js";
import { ordinal, rollRange, signed, TRACK_NAMES, twoDigits } from "../words.js";

const CHART_NAMES = {
  card: "card",
  pit: "pit stop chart",
  charge: "charge chart",
  coast: "coast chart",
};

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
    [driver.make, `Crew ${driver.crew}`].filter(Boolean).join(" · "),
    car && `${ordinal(car.place)}, on ${counted(car.total, "point")}`,
    car && !!scene.race?.turn && `Started ${ordinal(car.start)}`,
  ];
  const types = car ? [event.type] : /** @type {TrackType[]} */ (Object.keys(driver.cards));
  const hit = car?.roll?.chart === "card" ? car.roll.dice : undefined;
  const columns = types.map((type) => {
    const { qualifying, results } = driver.cards[type] ?? { results: [] };
    return columnTable(`${TRACK_NAMES[type]}\nQualifies ${qualifying}`, results, { hit });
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
  const label = `${ask.kind === "draft" ? "Draft" : "Borrow"} ${season.drivers[id].name}`;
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
  const name = { role: "img", "aria-label": `Rolled ${tens}${units}` };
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
      return step(dice, index < 2 ? `Qualifying, column ${rating}: ${result}` : "To break a tie");
    });
  }
  if (!roll) return [html("li", null, `Out on turn ${out?.turn}: ${out?.cause ?? "crash"}.`)];
  const houseRule = roll.extra > 0 ? "a stop under caution" : "worn tyres";
  return [
    step(
      roll.dice,
      `On the ${CHART_NAMES[roll.chart]}: `,
      html("b", null, outcome(roll.scare?.kind ?? roll.points)),
      roll.extra !== 0 && `, and ${signed(roll.extra)} for ${houseRule}`,
    ),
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
  const range = `the track's range of ${rollRange(kind === "CRASH" ? event.crash : event.mech)}`;
  if (chart_roll === undefined) return [step(track_roll, `Outside ${range}: no harm done`)];
  return [
    step(track_roll, `Inside ${range}`),
    step(chart_roll, `On the trouble chart, crew ${crew}: `, outcome(out ? "OUT" : "CONTINUES")),
    cause_roll !== undefined && step(cause_roll, `On the failure chart: ${cause}`),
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
    return columnTable(`Pit stop\nCrew ${crew}`, charts.pit_stop[crew], how);
  if (roll?.chart === "charge")
    return columnTable(`Charge\nCrew ${crew}`, charts.charge[crew], how);
  return roll?.chart === "coast" && columnTable("Coast", charts.coast, how);
}
