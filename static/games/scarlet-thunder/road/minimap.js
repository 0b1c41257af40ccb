// The whole route at a glance: boards lifted, in play and to come, and the convoy on them.
/** @import {View} from "../types.js" */
/** @import {Camera} from "./camera.js" */
import { html, memo } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { seatBadge } from "../../../kit/seats.js";
import { BOARDS_IN_PLAY, extent, MSV, vehiclesOf } from "../geometry.js";

/**
 * @param {View} view
 * @param {Camera} camera
 */
export function minimap(view, camera) {
  const { boards, rear_board } = view.road;
  const { end } = extent(view);
  const onclick = (/** @type {MouseEvent} */ event) => {
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    camera.show([((box.bottom - event.clientY) / box.height) * end]);
  };
  const shown = vehiclesOf(view).filter(
    (v) => v.armour && (v.team !== undefined || v.mysteronised),
  );
  const msv = view.road.vehicles[MSV];
  const convoy = [...shown, ...(msv?.armour ? [msv] : [])];
  return memo(
    html("div", { class: "st-map", "aria-hidden": true }),
    [boards, rear_board, convoy],
    () => [
      icon("flag"),
      html(
        "div",
        { class: "st-route", onclick, style: { "--rows": end } },
        Array.from({ length: boards }, (_, board) => {
          const inPlay = board >= rear_board && board < rear_board + BOARDS_IN_PLAY;
          return html("i", { class: [inPlay && "st-laid", board < rear_board && "st-lifted"] });
        }),
        camera.outline,
        convoy.map(({ id, row, lane, team }) =>
          html(
            "span",
            {
              key: id,
              class: id === MSV && "st-president",
              style: { "--row": row, "--lane": lane },
            },
            team !== undefined ? seatBadge(team) : id === MSV ? "★" : "✸",
          ),
        ),
      ),
    ],
  );
}
