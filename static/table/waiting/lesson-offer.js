// The guided game, for someone who is waiting: always on a button, and offered to a newcomer.
/** @import {State} from "../../kit/types.js" */
import { recall } from "../../kit/storage.js";
import { t } from "../../kit/words.js";
import { learnNow } from "../../site/play-now.js";
import { game, isHost, on, ownSeats, tableId } from "../connection/session.js";
import { closeNotice, offer } from "../widgets/notices.js";
import { button } from "../widgets/widgets.js";

const learn = async () => location.assign(await learnNow(game.id, tableId));

/** @type {import("../widgets/notices.js").Notice} */
const notice = {
  picture: "bulb",
  text: t("lesson-offer"),
  action: { label: t("lesson-begin"), work: learn },
};

on("state", ({ status }) => status !== "waiting" && closeNotice(notice));

/** @param {State} state */
export function lessonButton(state) {
  const isSeated = ownSeats(state).length > 0;
  if (!game.has_lesson || !isSeated) return null;
  const hasPlayed = recall(`tips:${game.id}`, []).length > 0 || recall(`learnt:${game.id}`, false);
  // A host has a game to start. At a slow table, the visit's one offer is the key.
  if (!hasPlayed && !isHost(state) && !state.settings.slow && !state.dealt) offer(notice);
  return button(t("lesson-begin"), learn, { picture: "bulb" });
}
