// The "pass to…" screen.
/** @import {State} from "../../kit/types.js" */
import { html, render } from "../../kit/dom.js";
import { seatBadge } from "../../kit/seats.js";
import { t } from "../../kit/words.js";
import { part } from "../connection/session.js";
import { readAloud } from "../widgets/voice.js";
import { button, namesOf } from "../widgets/widgets.js";
import { handOver, passingTo } from "./device.js";
import { redraw } from "./stage.js";

const cover = /** @type {HTMLDialogElement} */ (part("cover"));

/** @param {State} state */
export function drawCover(state) {
  const seat = state.paused ? null : passingTo(state);
  if (seat === null) return cover.close();
  const name = namesOf(state, [seat]);
  const uncover = () => {
    handOver();
    redraw();
  };
  render(
    cover,
    seatBadge(seat),
    html("h2", { id: "cover-title" }, t("cover-title", { name })),
    html("p", null, t("cover-look-away")),
    button(t("cover-i-am", { name }), uncover, { look: "primary big", picture: "eye" }),
  );
  if (cover.open) return;
  cover.showModal();
  readAloud(t("cover-spoken", { name }));
}

cover.addEventListener("cancel", (event) => event.preventDefault());
// A second Escape closes a dialog whatever its page says.
cover.addEventListener("close", () => redraw());
