// Says plainly when play has stopped, and why.
/** @import {State} from "../../kit/types.js" */
import { url } from "../../kit/api.js";
import { html, render } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { t } from "../../kit/words.js";
import {
  connection,
  isHost,
  late,
  latest,
  on,
  ownSeats,
  page,
  part,
  post,
} from "../connection/session.js";
import { knockToAnswer, openWayBack } from "../people/lost-seat.js";
import { closeNotice, currentNotice } from "../widgets/notices.js";
import { button, isAway, linkButton, namesOf } from "../widgets/widgets.js";

/** Most drops mend themselves before anyone could read about them. */
const GRACE_MS = 700;
/** Such a text may have to be scrolled, by keyboard too. */
const LONG_TEXT = 50;
const LONGEST_PAUSE_MS = 30 * 86_400_000;
const CLOSED = 4403;
const TABLE_FULL = 4429;
const RECONNECTING = t("banner-reconnecting");
const ENDINGS = new Map([
  [4404, t("banner-put-away")],
  [CLOSED, t("banner-closed")],
]);

let [trouble, grace] = ["", 0];
/** @type {"unneeded" | "due" | "shown" | "dismissed"} */
let lagWarning = "unneeded";

/** @param {string} text */
function setTrouble(text) {
  clearTimeout(grace);
  [trouble, grace] = [text, 0];
  drawBanner(latest);
}

on("state", (state) => (state.log ? setTrouble("") : drawBanner(state)));
on("notice", () => drawBanner(latest));
on("service", ({ available }) => setTrouble(available ? "" : RECONNECTING));
on("dropped", (code) => {
  const text = code === TABLE_FULL ? t("banner-table-full") : RECONNECTING;
  grace ||= setTimeout(setTrouble, GRACE_MS, text);
});
on("ended", ({ code, reason }) => {
  if (page.hidden) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  page.hidden = true;
  // Someone refused on arrival may be a player, or the host, whose browser has forgotten them.
  const isStranger = code === CLOSED && !latest;
  const text = isStranger ? t("banner-players-only") : (ENDINGS.get(code) ?? reason);
  document.body.append(
    html(
      "main",
      { class: "table-ending card stack" },
      html("h1", { role: "status" }, text),
      code === CLOSED && button(t("way-back"), openWayBack, { picture: "person" }),
      code !== 4404 &&
        button(t("banner-try-again"), () => location.reload(), { picture: "rotate" }),
      linkButton(t("menu-all-games"), url("/"), "home", {
        class: "button primary",
      }),
    ),
  );
});

/** @param {State | undefined} state */
function drawBanner(state) {
  /** @param {import("../../kit/icons.js").IconName} picture @param {string} text @param {import("../../kit/types.js").Child} [action] */
  const say = (picture, text, action) =>
    render(
      part("banner"),
      html(
        "div",
        { class: ["sign", `is-${picture}`] },
        icon(picture),
        html("p", { tabindex: text.length > LONG_TEXT ? 0 : null }, text),
        action,
      ),
    );
  if (trouble) return say("rotate", trouble);
  const knock = state && knockToAnswer(state);
  if (knock) {
    const answer = async () => (await late(import("../people/way-back.js"))).answerKnock(knock);
    return say("person", t("banner-knock"), button(t("banner-who"), answer, { look: "primary" }));
  }
  const notice = currentNotice();
  if (notice && !state?.fault) return say(notice.picture, notice.text, noticeButtons(notice));
  if (state?.status !== "playing") return render(part("banner"));
  if (state.fault) return say("warning", state.fault);
  if (state.paused) {
    const resume = button(t("host-resume"), () => post("/resume"), {
      look: "primary",
      picture: "play",
    });
    return say("pause", t("banner-paused"), (isHost(state) || isAbandoned(state)) && resume);
  }
  const lent = ownSeats(state).filter((seat) => state.seats[seat]?.idle);
  if (lent.length) {
    const takeBack = () => Promise.all(lent.map((seat) => post("/seats", { seat })));
    const back = button(t("banner-i-am-back"), takeBack, { look: "primary" });
    return say("bot", t("banner-bot-plays"), back);
  }
  if (shouldWarnOfLag(state)) {
    const dismiss = () => {
      lagWarning = "dismissed";
      drawBanner(latest);
    };
    return say("clock", t("banner-polling"), button(t("banner-understood"), dismiss));
  }
  if (!state.resting) return render(part("banner"));
  const away = state.seats.flatMap((_, seat) => (isAway(state, seat) ? seat : []));
  say("clock", t("banner-resting", { count: away.length, names: namesOf(state, away) }));
}

/** @param {State} state */
const isAbandoned = ({ you, paused_at }) =>
  you.length > 0 && !!paused_at && Date.now() - paused_at > LONGEST_PAUSE_MS;

/** @param {import("../widgets/notices.js").Notice} notice */
function noticeButtons(notice) {
  const { action, needsAction } = notice;
  const close = () => closeNotice(notice);
  const accept = () => {
    close();
    return action?.work();
  };
  return [
    action && button(action.label, accept, { look: "primary" }),
    !needsAction && button(t("notice-close"), close, { look: "quiet round", picture: "close" }),
  ];
}

/**
 * Polling can show a race's card later than a socket would. The warning waits for that race to end,
 * since it moves the board.
 * @param {State} state
 */
function shouldWarnOfLag(state) {
  const isRacing = state.you.length > 0 && state.asks.some((ask) => ask.timed);
  if (lagWarning === "unneeded" && isRacing && connection.isPolling) lagWarning = "due";
  if (lagWarning === "due" && !isRacing) lagWarning = "shown";
  return lagWarning === "shown" && connection.isPolling;
}
