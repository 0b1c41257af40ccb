/** @import {Board, Table} from "../../kit/types.js" */
/** @import {Journey, State, View} from "./types.js" */

import { myAsks } from "../../kit/asks.js";
import { focus, html, render, svg } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { animate } from "../../kit/motion.js";
import { seatBadge } from "../../kit/seats.js";
import { play } from "../../kit/sound.js";
import { t } from "../../kit/words.js";
import { createTrace } from "./animation.js";
import { createCalling, isShared } from "./calling.js";
import { directionCard } from "./card.js";
import { onKeys, roundabout } from "./circle.js";
import { BUZZER_KEYS, playerTiles } from "./dock.js";
import { askingFace, hubButton } from "./hub.js";
import { route } from "./lessons.js";
import { verdict } from "./verdict.js";
import { describe, prompt, TIPS } from "./words.js";

const CLOCK_TICK_MS = 80;

/** @type {(view: View) => Journey | null} */
const journeyOf = ({ card, outcome, example }) =>
  card && outcome ? { card, route: outcome.route } : example;

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @returns {Board<View>}
 */
export function mount(root, table) {
  /** @type {State} */
  let state;
  let traced = "";
  let roundJustEnded = false;
  let tick = 0;
  /** An officer was tapped when something else had to come first. */
  let isTooSoon = false;
  const calling = createCalling(table);
  const trace = createTrace(paint);

  const unready = () => myAsks(state, "ready").filter((ask) => !table.sent(ask));

  function getReady() {
    for (const ask of unready()) table.act(ask, ask.actions[0]);
    play("tap");
    table.redraw();
  }

  /** @type {(symbol: string, event: Event) => void} */
  function pick(symbol, event) {
    if (calling.mayCall()) return calling.call(symbol, event);
    isTooSoon = true;
    table.redraw();
    // Points to what should be pressed instead.
    for (const wanted of root.querySelectorAll(".rt-bell, .rt-go")) {
      animate(wanted, { scale: [1, 1.4, 1] }, 300);
    }
  }

  onKeys((key, event) => {
    const officer = state?.view.circle[Number(key) - 1];
    if (officer) pick(officer.symbol, event);
    else if (state && BUZZER_KEYS.includes(key))
      calling.pressBuzzer(state.you[BUZZER_KEYS.indexOf(key)]);
  });

  /** The clock runs without the rest being drawn again. */
  function tickHub() {
    render(/** @type {Element} */ (root.querySelector(".rt-middle")), hub());
  }

  function hub() {
    const buzz = calling.buzz();
    const timer = state.timers.find(({ name }) => name !== "turn");
    const left = buzz
      ? Math.max(0, buzz.until - performance.now()) / (state.options.buzz_seconds * 1000)
      : timer && Math.max(0, table.timeLeft(timer)) / (timer.total_ms || 1);
    const onpress = unready().length ? getReady : null;
    clearTimeout(tick);
    if (left && !state.paused && !state.resting) tick = setTimeout(tickHub, CLOCK_TICK_MS);
    return hubButton({ label: t("get-ready"), onpress, left }, hubFace(left ?? 0));
  }

  /** @param {number} left */
  function hubFace(left) {
    const { phase, outcome } = state.view;
    const seat = calling.buzz()?.seat ?? (state.view.ready.length ? null : outcome?.winner);
    if (seat != null) return seatBadge(seat, { size: 50 });
    if (phase === "countdown") return svg("text", { y: 16 }, Math.max(1, Math.ceil(left * 3)));
    if (calling.mayCall() || state.you.some(calling.mayBuzz)) return askingFace();
    return icon(phase === "over" ? "flag" : "clock", { size: 40 });
  }

  function paint() {
    const { view } = state;
    const progress = trace.progress();
    const card = calling.buzz() ? null : (view.card ?? view.example?.card ?? null);
    const marks = {
      ...progress,
      open: calling.mayCall(),
      chosen: calling.chosen(),
      finger: view.example && progress.goal,
    };
    render(
      root,
      html(
        "div",
        { class: ["rt-table", isShared(state) && "rt-shared"], "data-phase": view.phase },
        html(
          "div",
          { class: "rt-card-slot" },
          directionCard(card, progress),
          html(
            "span",
            { class: "rt-deck", role: "img", "aria-label": t("deck-count", { count: view.deck }) },
            view.deck,
          ),
          journeyOf(view) &&
            html(
              "button",
              {
                type: "button",
                class: "rt-again",
                "aria-label": t("show-route-again"),
                onclick: () => trace.drive(),
              },
              icon("rotate"),
            ),
        ),
        roundabout(view.circle, marks, pick, trace.layer, hub()),
        playerTiles(state, calling),
      ),
    );
  }

  return {
    draw(next) {
      const newlyAsked = state && !myAsks(state, "ready").length && myAsks(next, "ready").length;
      isTooSoon &&= next.seq === state.seq;
      state = next;
      calling.follow(state);
      const journey = journeyOf(state.view);
      // With the card, so that a route that was only previewed goes when its card does.
      const isAnother = JSON.stringify([journey, state.view.card]) !== traced;
      traced = JSON.stringify([journey, state.view.card]);
      if (isAnother) trace.show(state.view.circle, journey);
      // Driving paints. It is not awaited in `animate`, so that people can get ready meanwhile.
      if (isAnother && journey && (roundJustEnded || state.view.example)) trace.drive();
      else paint();
      roundJustEnded = false;
      if (newlyAsked && root.contains(document.activeElement)) focus(root.querySelector(".rt-hub"));
    },

    async animate({ events, view, you }) {
      if (events.some((event) => event.type === "countdown_began")) play("flip");
      roundJustEnded = events.some((event) => event.type === "round_ended");
      if (!roundJustEnded || !view.outcome) return;
      const { winner, calls } = view.outcome;
      if (winner !== null && you.includes(winner)) play("good");
      else play(calls.some((call) => !call.right && you.includes(call.seat)) ? "bad" : "reveal");
    },

    preview({ view: { circle, card } }) {
      if (!card) return;
      trace.show(circle, { card, route: route(circle, card) });
      trace.drive();
    },
    nextTouch: (_, ask) => (ask.kind === "ready" ? ".rt-hub" : ".rt-goal .rt-place"),
    prompt: (shown) => prompt(shown, calling, isTooSoon),
    handles: () => true,
    together: (ask) => ask.kind === "ready",
    describe,
    seatStatus: ({ view }, seat) => t("cards-short", { count: view.won[seat], goal: view.to_win }),
    verdict,
    tips: TIPS,
  };
}
