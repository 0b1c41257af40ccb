// Practice for one: four short lessons that lead from "his left, not yours" to a whole card.
/** @import {Lesson} from "./lessons.js" */
/** @import {Officer} from "./types.js" */

import { focus, html, render, svg } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { play } from "../../kit/sound.js";
import { recall, remember } from "../../kit/storage.js";
import { t } from "../../kit/words.js";
import { createTrace } from "./animation.js";
import { directionCard } from "./card.js";
import { onKeys, roundabout } from "./circle.js";
import { at } from "./geometry.js";
import { askingFace, hubButton } from "./hub.js";
import { LESSONS, newCircle, newJourney, walk } from "./lessons.js";
import { officerArt, pointingArt, propArt, signArt } from "./pieces.js";
import { seconds } from "./words.js";

const STARS_TO_PASS = 3;
const STORED_AS = "practice:right-turn";

/** @param {Lesson} lesson */
function lessonPicture({ from, atOnce }) {
  const signs = /** @type {const} */ (["left", "right", "left"]);
  const steps = signs.map((side, index) => signArt(side, at(44 * (index - 1), -34)));
  return svg(
    "svg",
    { viewBox: "-68 -72 136 76", "aria-hidden": true },
    svg("rect", { x: -68, y: -72, width: 136, height: 76, rx: 14, fill: "#d5ebbd" }),
    from ? officerArt(from) : atOnce ? propArt("flag", at(0, -34, 2.3)) : steps,
  );
}

/** @param {HTMLElement} root */
export function mount(root) {
  const trace = createTrace(draw);
  const stars = LESSONS.map((_, index) => Number(recall(STORED_AS, [0])[index]) || 0);
  const circle = newCircle();
  let lesson = 0;
  let journey = newJourney(circle, LESSONS[lesson]);
  let solved = 0;
  let slipped = false;
  let shownAt = 0;
  let remark = "";
  /** @type {string | null} */
  let wrongTap = null;

  const finished = () => solved === journey.route.length;

  const isFirstCard = () => lesson === 0 && stars[0] === 0 && !finished();

  /** @param {number} next */
  function deal(next) {
    [lesson, solved, slipped, wrongTap, remark] = [next, 0, false, null, ""];
    journey = newJourney(circle, LESSONS[lesson]);
    shownAt = performance.now();
    trace.show(circle, null);
    draw();
  }

  function dealNext() {
    const justPassed = !slipped && stars[lesson] === STARS_TO_PASS;
    deal(justPassed ? Math.min(lesson + 1, LESSONS.length - 1) : lesson);
  }

  /** @type {(symbol: string, event: Event) => void} */
  function pick(symbol, event) {
    if (finished()) return;
    const { atOnce } = LESSONS[lesson];
    const [first, upTo] = [solved, atOnce ? journey.route.length : solved + 1];
    const right = symbol === journey.route[upTo - 1].end;
    play(right ? "good" : "bad");
    slipped ||= !right;
    wrongTap = right ? null : symbol;
    if (!right && !atOnce) {
      remark = whatWentWrong(symbol);
      return draw();
    }
    solved = upTo;
    if (finished() && !slipped) {
      stars[lesson] += 1;
      remember(STORED_AS, stars);
    }
    if (!right) remark = t("practice-wrong");
    else
      remark = atOnce
        ? t("practice-right-in", { time: seconds(event.timeStamp - shownAt) })
        : t("practice-right");
    trace.show(circle, { card: journey.card, route: journey.route.slice(0, solved) });
    trace.drive(first);
    // So that Enter deals the next card, wherever the answer came from.
    if (finished() && event.type === "keydown") focus(root.querySelector(".rt-hub"));
  }

  /** @param {string} symbol */
  function whatWentWrong(symbol) {
    const { side, count } = journey.card.steps[solved];
    const other = side === "left" ? "right" : "left";
    const mirrored = walk(circle, journey.route[solved].start, { side: other, count });
    return symbol === mirrored.end ? t("that-way-is-his", { side: other }) : t("count-again");
  }

  /** The step in hand, and whether the officer gives its direction away. */
  function task() {
    if (finished() || LESSONS[lesson].atOnce) return null;
    const [{ start, clockwise }, step] = [journey.route[solved], journey.card.steps[solved]];
    const { seen_from } = /** @type {Officer} */ (
      circle.find((officer) => officer.symbol === start)
    );
    return {
      ...step,
      symbol: start,
      clockwise,
      seen_from,
      helped: Boolean(wrongTap) || stars[lesson] === 0,
    };
  }

  function instruction() {
    const now = task();
    if (!now) return finished() ? t("tap-for-another-card") : t("all-steps-in-head");
    const { symbol: place, side, count } = now;
    return t(`go-from-${now.seen_from}`, { place, side, count });
  }

  /** The officer in hand, upright, with a sign over each of his hands. */
  function coach() {
    const now = task();
    const seenFrom = now?.seen_from ?? "front";
    const rightHand = seenFrom === "back" ? 33 : -33;
    return svg(
      "svg",
      { viewBox: "-54 -72 108 76", "aria-hidden": true },
      officerArt(seenFrom),
      signArt("right", at(rightHand, -54, 0.55)),
      signArt("left", at(-rightHand, -54, 0.55)),
      now && pointingArt(now.side, now.clockwise),
    );
  }

  /** @type {(name: string, index: number) => HTMLElement} */
  function lessonButton(name, index) {
    const earned = Math.min(stars[index], STARS_TO_PASS);
    return html(
      "button",
      {
        type: "button",
        class: "button",
        "aria-pressed": index === lesson,
        onclick: () => deal(index),
      },
      lessonPicture(LESSONS[index]),
      name,
      html(
        "span",
        {
          class: "rt-stars",
          role: "img",
          "aria-label": t("stars-earned", { count: earned, goal: STARS_TO_PASS }),
        },
        "★".repeat(earned).padEnd(STARS_TO_PASS, "☆"),
      ),
    );
  }

  function draw() {
    const [now, driven] = [task(), trace.progress()];
    const marks = {
      open: !finished(),
      chosen: wrongTap,
      goal: finished() ? driven.goal : null,
      here: now?.symbol,
      // The very first card shows what a tap is for.
      finger: isFirstCard() ? journey.route[0].end : null,
      pointing: driven.pointing ?? (now?.helped ? now : null),
    };
    const active = driven.pointing || !now ? driven.active : solved;
    const face = wrongTap ? icon("close", { size: 44 }) : askingFace();
    const hub = hubButton({ label: t("next-card"), onpress: finished() ? dealNext : null }, face);
    render(
      root,
      html(
        "div",
        { class: "rt-practice" },
        html(
          "div",
          { class: "rt-card-slot" },
          directionCard(journey.card, { active, walked: driven.walked }),
        ),
        roundabout(circle, marks, pick, trace.layer, hub),
        html(
          "div",
          { class: "rt-coach" },
          coach(),
          html("p", { role: "status" }, html("strong", null, remark), " ", instruction()),
        ),
        html(
          "div",
          { class: "rt-lessons", role: "group", "aria-label": t("lessons") },
          LESSONS.map(({ name }, index) => lessonButton(name, index)),
        ),
      ),
    );
  }

  onKeys((key, event) => {
    const officer = circle[Number(key) - 1];
    if (officer) pick(officer.symbol, event);
  });
  // Carries on with the first lesson not yet passed, or else with the last.
  const unpassed = stars.findIndex((earned) => earned < STARS_TO_PASS);
  deal(unpassed < 0 ? LESSONS.length - 1 : unpassed);
}
