/** @import {Board, Child, Table} from "../../kit/types.js" */
/** @import {GameState, RaceView, Scene, Season, View} from "./types.js" */
import { choices, myAsks } from "../../kit/asks.js";
import { openDialog } from "../../kit/dialog.js";
import { html, memo, render } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { play } from "../../kit/sound.js";
import { locale, t } from "../../kit/words.js";
import { shuffleRows } from "./animation.js";
import { crewSheet, dockButton, raceControls } from "./dock.js";
import { createLapChart } from "./panels/lap-chart.js";
import { createRows } from "./panels/rows.js";
import { callCard, followCalls, garages, ownCars, picksToCome } from "./panels/team.js";
import { market, tower } from "./panels/tower.js";
import { startRerun } from "./rerun.js";
import { racesRun, sceneOf } from "./scene.js";
import { chartSheet } from "./sheets/charts.js";
import { driverCard } from "./sheets/driver-card.js";
import { realYearLink, resultsSheet } from "./sheets/results.js";
import { createTrack } from "./track/track.js";
import { honours, verdict } from "./verdict.js";
import { commentary, describe, promptFor, sentences, TIPS } from "./words.js";

const MS_A_TURN = { play: 2200, hold: 1000, skip_race: 120, skip_season: 120, rerun: 1600 };
/** With more seats, a phone's chips have no room for thousands. */
const ROOMY_SEATS = 5;

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Promise<Board<View>>}
 */
export async function mount(root, table) {
  /** @type {Season} */
  const season = await table.content();
  const track = createTrack();
  const lapChart = createLapChart(framesOf, drawPanels);
  const rows = createRows(root, openDriver);
  // Patched in place, since moving the track to a new parent would paint it all again.
  const board = root.appendChild(html("div", { class: "gs" }));
  const keepingFocus = followCalls(root);
  /** @type {GameState} */
  let state;
  /** @type {ReturnType<typeof startRerun> | undefined} */
  let rerun;
  /** @type {{dialog: HTMLDialogElement, body: HTMLElement, draw: () => Child[]} | undefined} */
  let sheet;
  /** @type {number | undefined} */
  let lastOpened;
  let showsLaps = false;
  let isWide = false;

  const scene = () => sceneOf(season, state, rerun?.frame());
  // The shell does not redraw during an animation, and a tap must show at once.
  /** @type {Table} */
  const controls = Object.create(table, { redraw: { value: drawPanels } });

  new ResizeObserver(([{ contentRect }]) => {
    // As in board.css, where the lap chart gets a place of its own.
    const wasWide = isWide;
    isWide = contentRect.width >= 700 && contentRect.height >= 540;
    if (state && isWide !== wasWide) drawPanels();
  }).observe(root);

  /** @param {number} race */
  async function framesOf(race) {
    const report = await table.request("GET", `/api/tables/${table.id}/reports/race-${race}`);
    return /** @type {RaceView[]} */ (report.data.frames);
  }

  /**
   * A dialog that follows the race.
   * @param {string} title
   * @param {() => Child[]} draw
   */
  function openSheet(title, draw) {
    const body = html("div", { class: "stack" }, ...draw());
    sheet = { dialog: openDialog(title, body), body, draw };
    return sheet.dialog;
  }

  /** @param {number} id */
  function openDriver(id) {
    lastOpened = id;
    const close = () => sheet?.dialog.close();
    return openSheet(season.drivers[id].name, () => driverCard(scene(), id, table, close));
  }

  function openResults() {
    const body = html("div", { class: "stack" }, html("p", null, t("fetching-results")));
    const dialog = openDialog(t("dock-results"), body);
    const fail = (/** @type {Error} */ { message }) =>
      render(body, html("p", { class: "error", role: "alert" }, message));
    const watch = (/** @type {RaceView[]} */ frames) => {
      dialog.close();
      watchAgain(frames);
    };
    const rerun = (/** @type {number} */ race) => framesOf(race).then(watch, fail);
    /** @returns {Promise<void>} */
    const load = () =>
      resultsSheet(table, () => state, {
        rerun,
        reload: load,
        close: () => dialog.close(),
        width: body.clientWidth,
      }).then((children) => {
        body.replaceChildren(html("div", { class: "stack" }, children));
      }, fail);
    load();
  }

  /** @param {RaceView[]} frames */
  function watchAgain(frames) {
    const onMove = (/** @type {RaceView | undefined} */ from) => {
      table.announce(sentences(commentary(scene())));
      return from ? drive(sceneOf(season, state, from), MS_A_TURN.rerun) : drawAll();
    };
    rerun = startRerun(frames, onMove, () => {
      rerun = undefined;
      drawAll();
    });
    drawAll();
  }

  /** @param {string} type */
  function sendControl(type) {
    const [ask] = myAsks(state, "control");
    if (ask) table.act(ask, { type });
    drawPanels();
  }

  /** @param {Scene} now */
  function dock(now) {
    const toggleLaps = () => {
      showsLaps = !showsLaps;
      drawPanels();
    };
    const hasCrew = myAsks(state, "crew").length > 0;
    const openCrew = () => openSheet(t("your-crew"), () => crewSheet(scene(), controls));
    const buttons = () => [
      rerun?.controls() ?? raceControls(now, table, sendControl),
      !rerun && hasCrew && dockButton(t("dock-crew"), "chat", openCrew),
      !isWide &&
        !now.isDraft &&
        dockButton(t("dock-laps"), "chart", toggleLaps, { "aria-pressed": showsLaps }),
      dockButton(t("dock-charts"), "die", () =>
        openDialog(t("dock-charts"), ...chartSheet(scene())),
      ),
      !rerun && !now.isDraft && dockButton(t("dock-results"), "trophy", openResults),
    ];
    const element = { class: "gs-dock", key: "dock" };
    if (rerun) return html("div", element, buttons());
    const [ask] = myAsks(state, "control");
    const offered = [choices(ask), ask && table.sent(ask), state.view.mode, hasCrew];
    return memo(html("div", element), [offered, isWide, now.isDraft, showsLaps], buttons);
  }

  /** @param {{listWaits?: boolean}} [how] `listWaits`: the list stays as it is for now */
  function drawPanels({ listWaits = false } = {}) {
    const now = scene();
    const isHiring = now.isDraft || (now.isLive && myAsks(state, "borrow").length > 0);
    const hasLaps = !now.isDraft && (isWide || (showsLaps && !isHiring));
    const list = isWide || !hasLaps ? (isHiring ? market : tower)(now, lastOpened) : undefined;
    const lines = commentary(now).map((line) => html("span", null, line, " "));
    board.classList.toggle("is-wide", isWide);
    board.classList.toggle("has-laps", hasLaps);
    const panels = [
      track.element,
      html(
        "div",
        { class: "gs-booth", key: "booth" },
        now.isDraft && picksToCome(now),
        html("p", null, lines),
      ),
      ownCars(now, openDriver),
      lapChart(now, hasLaps),
      isWide && now.isDraft && garages(now),
      rows.draw(list, listWaits),
      callCard(sceneOf(season, state), controls),
      dock(now),
    ];
    keepingFocus(() => render(board, panels));
    if (sheet?.dialog.open) render(sheet.body, ...sheet.draw());
  }

  function drawAll() {
    drawPanels();
    track.show(scene());
  }

  /**
   * @param {Scene} before
   * @param {number} ms
   */
  async function drive(before, ms) {
    const after = scene();
    const wrecks = after.cars.filter(({ out }) => out && out.turn === after.race?.turn);
    if (ms > 500) play(after.race?.caution ? "crash" : wrecks.length ? "bad" : "dice");
    // The turn's words, its list and the cars' first move each get a frame of their own.
    drawPanels({ listWaits: true });
    await track.drive(before, after, ms, () =>
      rows.reorder((isInSight) => ms > 500 && shuffleRows(root, after, isInSight)),
    );
  }

  return {
    draw(next) {
      state = next;
      if (rerun) drawPanels();
      else drawAll();
    },
    async animate(next, previous) {
      const [from, to] = [previous.view.race, next.view.race];
      if (next.events.some(({ type }) => type === "flagged")) play("horn");
      if (rerun || !from || from.number !== to?.number || to.turn <= from.turn) return;
      state = next;
      await drive(sceneOf(season, previous), MS_A_TURN[next.view.mode]);
    },
    handles: (ask) => ask.kind !== "ready",
    describe: (any) => describe(sceneOf(season, any)),
    prompt: (any) => promptFor(sceneOf(season, any), table),
    seatStatus({ view, result }, seat) {
      const { drivers, score, provisional } = view.owners[seat];
      if (!drivers.length || !(result || view.races > 1 || score)) return null;
      const points = result ? provisional : score;
      return view.owners.length > ROOMY_SEATS
        ? points.toLocaleString(locale, { notation: "compact" })
        : String(points);
    },
    verdict: (any) => verdict(sceneOf(season, any)),
    // The card covers the dock, so it has this button too.
    resultDetails: (any) => [
      honours(sceneOf(season, any)),
      any.view.top_drivers.length > 0 &&
        html(
          "button",
          { type: "button", class: "button", onclick: openResults },
          icon("trophy"),
          t("full-results"),
        ),
      !!season.real && racesRun(any.view) > 0 && realYearLink(table),
    ],
    noWinner: ({ view, result }) =>
      t(view.races > 1 ? "verdict-champion" : "verdict-race-winner", { driver: result?.champion }),
    again: ({ view }) => (view.races > 1 ? t("next-season") : null),
    tips: TIPS,
  };
}
