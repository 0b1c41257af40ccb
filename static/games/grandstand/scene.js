// Everything that one picture of the board is drawn from.
/** @import {Column, Driver, GameState, PackedRoll, RaceView, Season, TrackType, View} from "./types.js" */

/** With more owned cars than this, the track and the lap chart mark only your own. */
const MOST_PICKED_OUT = 10;

/**
 * @param {Season} season
 * @param {GameState} state
 * @param {RaceView | null} [race] another moment than the state's own, for a rerun
 */
export function sceneOf(season, state, race = raceInView(state.view)) {
  const event = season.events[race?.event ?? state.view.first_event + racesRun(state.view)];
  const isLive = race === raceInView(state.view);
  const secrets = Object.values(state.private).map((own) => own?.calls);
  const calls = isLive ? Object.assign({}, state.view.calls, ...secrets) : {};
  const packed = race?.cars ?? [];
  const isCrowded = packed.filter((car) => car[7] !== null).length > MOST_PICKED_OUT;
  const cars = packed.map((car, index) => {
    const [id, start, was, total, stopsOwed, tyreAge, turnsLed, owner, roll, out] = car;
    const isMine = owner !== null && state.you.includes(owner);
    return {
      ...{ id, start, was, total, stopsOwed, tyreAge, turnsLed, owner, out, isMine },
      driver: season.drivers[id],
      place: index + 1,
      gap: packed[0][3] - total,
      roll: roll && unpacked(roll),
      points: /** @type {number | undefined} */ (race?.points[index]),
      call: /** @type {string | undefined} */ (calls[id]),
      isPickedOut: isCrowded ? isMine : owner !== null,
    };
  });
  const isDraft = isLive && state.view.phase === "draft";
  return { season, state, race, event, cars, isLive, isDraft, isFinished: !!race?.points.length };
}

/** A latecomer drafts for the races to come, not from the last one. @param {View} view */
const raceInView = ({ phase, race }) => (phase === "draft" && race?.points.length ? null : race);

/** @param {View} view */
export const racesRun = ({ race }) => (race ? race.number - Number(!race.points.length) : 0);

/** @param {PackedRoll} roll */
function unpacked([chart, dice, points, extra = 0, scare]) {
  return { chart, dice, points, extra, scare };
}

/**
 * What a column gains on average, and how many of its hundred rolls are trouble.
 * @param {Column} column
 */
export function oddsOf(column) {
  let [mean, trouble] = [0, 0];
  for (const [low, high, result] of column) {
    if (typeof result === "number") mean += (result * (high - low + 1)) / 100;
    else trouble += high - low + 1;
  }
  return { mean, trouble };
}

/**
 * The average roll of a driver's cards for these tracks, or null with a card for none of them.
 * @param {Driver} driver
 * @param {TrackType[]} types
 */
export function paceOf(driver, types) {
  const cards = types.flatMap((type) => driver.cards[type] ?? []);
  const sum = cards.reduce((total, card) => total + oddsOf(card.results).mean, 0);
  return cards.length ? sum / cards.length : null;
}
