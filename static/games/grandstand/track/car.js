// A stock car from above, facing right, for the canvas and for SVG alike.
/** @import {Driver} from "../types.js" */
import { svg } from "../../../kit/dom.js";
import { liveryOf } from "../pieces.js";

export const CAR_LENGTH = 56;
export const BLACK = "#24252a";
export const ROOF_NUMBER = { x: -4.5, size: 13, width: 17 };

/**
 * From the ground up.
 * @param {Driver} driver
 * @returns {[path: string, fill: string, isOutlined?: boolean][]}
 */
export function carParts(driver) {
  const { paint, ink } = liveryOf(driver);
  return [
    ["M-23-8H20Q30-8 30 0V6Q30 15 20 15H-23Q-27 15-27 10V-4Q-27-8-23-8z", "rgb(0 0 0 / 28%)"],
    ["M-21-13.5h11v27h-11zM10-13.5h11v27H10z", BLACK, true],
    [
      "M-24-11.5H17Q28-11.5 28-4V4Q28 11.5 17 11.5H-24Q-27 11.5-27 8V-8Q-27-11.5-24-11.5z",
      paint,
      true,
    ],
    ["M12-4H27V-1.5H12zM12 1.5H27V4H12zM-25-4h6v2.5h-6zM-25 1.5h6V4h-6z", ink],
    [
      "M5-8 11-9.5Q14 0 11 9.5L5 8Q6.5 0 5-8zM-14-7.5-18.5-8.5Q-20 0-18.5 8.5L-14 7.5z",
      "#a9dcf0",
      true,
    ],
    ["M22-9.5 25.5-7 24.5-5.5 21-7.5zM22 9.5 25.5 7 24.5 5.5 21 7.5z", "#fff3b0"],
    ["M-28-12h3.5v24H-28z", ink, true],
  ];
}

/**
 * @param {Driver} driver
 * @param {number} x
 * @param {number} y
 */
export function carAt(driver, x = 0, y = 0) {
  const number = {
    ...{ x: ROOF_NUMBER.x, y: 4.5, fill: liveryOf(driver).ink, "text-anchor": "middle" },
    ...{ "font-size": driver.number.length > 2 ? 8 : ROOF_NUMBER.size, "font-weight": 800 },
  };
  return svg(
    "g",
    { transform: `translate(${x} ${y})`, "stroke-linejoin": "round", "stroke-width": 1.2 },
    carParts(driver).map(([d, fill, isOutlined]) =>
      svg("path", { d, fill, stroke: isOutlined && BLACK }),
    ),
    svg("text", number, driver.number),
  );
}
