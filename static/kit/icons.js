import { placed, svg } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";

const ICONS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "M5 12h.1M12 12h.1M19 12h.1",
  close: "M6 6l12 12M18 6 6 18",
  check: "M4 13l5 5L20 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  left: "M20 12H4m7-7-7 7 7 7",
  right: "M4 12h16m-7-7 7 7-7 7",
  up: "M12 20V4m-7 7 7-7 7 7",
  down: "M12 4v16m-7-7 7 7 7-7",
  rotate: "M19.5 14A8 8 0 1 1 18 7l2 2m0-5v5h-5",
  back: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  play: "M7 4.5v15L19 12z",
  pause: "M8 5v14M16 5v14",
  next: "M6 5v14l9-7zM19 5v14",
  previous: "M18 5v14l-9-7zM5 5v14",
  skip: "M3 6v12l8-6zM13 6v12l8-6z",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.5M12 17h.01`,
  clock: `${RING}M12 7v5l3 2`,
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  sound: `${SPEAKER}M16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5-5 5`,
  bell: "M5 17h14l-1.5-3v-4a5.5 5.5 0 0 0-11 0v4zM10 20.5h4",
  eye: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 21q1-6 7.5-6t7.5 6",
  bot: "M7 8h10q3 0 3 3v6q0 3-3 3H7q-3 0-3-3v-6q0-3 3-3zM12 8V4M9 13v1.5M15 13v1.5",
  crown: "M5 19 3 7l5.5 4L12 5l3.5 6L21 7l-2 12z",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5q0 5 3.5 5M17 6h3.5q0 5-3.5 5M12 15v5M8 20h8",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  die: "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
  home: "M3 11.5 12 4l9 7.5M6 10v10h12V10",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  phone: "M8 3h8q2 0 2 2v14q0 2-2 2H8q-2 0-2-2V5q0-2 2-2zM11 17.5h2",
  screen: "M3 5h18v12H3zM8 21h8",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  leave: "M10 4H5v16h5M10 12h11m-4-4 4 4-4 4",
  bulb: "M9 17.5c0-3-3.5-3.5-3.5-8a6.5 6.5 0 0 1 13 0c0 4.5-3.5 5-3.5 8zM10 21h4",
  warning: "M12 4 2.5 20h19zM12 10v4M12 17h.01",
};

/** @typedef {keyof typeof ICONS} IconName */

/**
 * A picture in the colour of the text. Screen readers pass over it, so name its button.
 * @param {IconName} name
 * @param {import("./dom.js").Place} [place]
 */
export function icon(name, place = {}) {
  return svg(
    "svg",
    { ...placed("icon", place), viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", {
      d: ICONS[name],
      fill: "none",
      stroke: "currentColor",
      "stroke-width": name === "more" ? 3.6 : 2.2,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    }),
  );
}
