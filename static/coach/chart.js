// Who was ahead: a line for each seat's chance of winning, with the moments marked on one of them.
/** @import {State} from "../kit/types.js" */
/** @import {Review} from "./types.js" */
import { svg } from "../kit/dom.js";
import { seatBadge, seatColor, seatName } from "../kit/seats.js";
import { t } from "../kit/words.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, MARGIN] = [320, 124, 6, 26, 12];
const BADGE = 18;

/** @type {(state: State, review: Review, shown: number) => SVGElement} */
export function chart(state, { chart: points, seats }, shown) {
  const [lastMove, ending] = points[points.length - 1];
  const x = (/** @type {number} */ move) =>
    LEFT + (move / (lastMove || 1)) * (WIDTH - LEFT - RIGHT);
  const y = (/** @type {number} */ chance) => MARGIN + (1 - chance) * (HEIGHT - 2 * MARGIN);
  const line = (/** @type {number} */ seat) =>
    svg("polyline", {
      key: `line-${seat}`,
      class: ["review-line", seat === shown && "is-shown"],
      stroke: seatColor(seat),
      points: points.map(([move, chances]) => `${x(move)},${y(chances[seat])}`).join(" "),
    });
  /** @type {(move: number, text: string | number, look: string) => SVGElement} */
  const mark = (move, text, look) => {
    const [, chances] = points.find(([at]) => at >= move) ?? points[points.length - 1];
    const place = { class: look, transform: `translate(${x(move)} ${y(chances[shown])})` };
    return svg("g", place, svg("circle", { r: 8 }), svg("text", { y: 4 }, text));
  };
  const { moments, best } = seats[shown];
  const others = seats.map((_, seat) => seat).filter((seat) => seat !== shown);
  const middle = y(0.5);
  return svg(
    "svg",
    {
      class: "review-chart",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": summary(state, points, shown),
    },
    svg("path", { class: "review-even", d: `M${LEFT} ${middle}H${WIDTH - RIGHT}` }),
    [...others, shown].map(line),
    // Seats that end level would hide each other's badges, so the one on show comes last.
    [...others, shown].map((seat) =>
      seatBadge(seat, { size: BADGE, x: WIDTH - RIGHT / 2, y: y(ending[seat]) }),
    ),
    best && mark(best.move, "★", "review-mark is-best"),
    moments.map(({ move }, index) => mark(move, index + 1, "review-mark")),
  );
}

/** @type {(state: State, points: Review["chart"], seat: number) => string} */
function summary(state, points, seat) {
  const isAhead = (/** @type {number[]} */ chances) =>
    chances.every((chance, other) => other === seat || chance < chances[seat]);
  const ahead = points.filter(([, chances]) => isAhead(chances)).length / points.length;
  return t("review-chart", { name: seatName(state, seat), percent: Math.round(100 * ahead) });
}
