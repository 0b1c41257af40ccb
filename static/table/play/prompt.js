// The one line that says whose turn it is and what to do.
/** @import {Child, MyAsk, State} from "../../kit/types.js" */
import { choices, myAsks } from "../../kit/asks.js";
import { html, render } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { seatBadge } from "../../kit/seats.js";
import { play } from "../../kit/sound.js";
import { t } from "../../kit/words.js";
import { hasName, isHost, late, part } from "../connection/session.js";
import { mayHaveLostSeat, openWayBack } from "../people/lost-seat.js";
import { isStalling } from "../people/stalling.js";
import { button, isAway, namesOf } from "../widgets/widgets.js";
import { activeSeat } from "./device.js";
import { meanwhileButtons } from "./meanwhile.js";
import { board, table } from "./stage.js";

const LONG_PROMPT = 56;

/**
 * @param {object} line
 * @param {Child} line.picture
 * @param {string} line.text
 * @param {HTMLElement[]} [line.buttons]
 * @param {boolean} [line.isMine]
 */
export function drawLine({ picture, text, buttons = [], isMine = false }) {
  part("prompt").classList.toggle("is-mine", isMine);
  const isLong = text.length > LONG_PROMPT / (buttons.length === 1 ? 2 : 1);
  render(part("prompt-line"), picture, html("p", { class: [isLong && "is-long"] }, text));
  render(part("prompt-actions"), buttons);
  part("prompt-actions").classList.toggle("is-many", buttons.length > 1);
}

/**
 * The decision that this device should make next.
 * @param {State} state
 */
export function currentAsk(state) {
  const open = myAsks(state).filter((ask) => !ask.optional && !table.sent(ask));
  return open.find((ask) => ask.seat === activeSeat) ?? open[0];
}

/** @param {MyAsk} ask */
const isForAll = (ask) => ask.timed || board?.together?.(ask);

/**
 * @param {State} state
 * @param {MyAsk} ask
 */
export function promptFor(state, ask) {
  const text = board?.prompt?.(state) ?? ask.prompt;
  if (state.you.length < 2 || isForAll(ask)) return text;
  return t("line-for-player", { name: namesOf(state, [ask.seat]), prompt: text });
}

/** @param {State} state */
export function drawPrompt(state) {
  const ask = currentAsk(state);
  const buttons = actionButtons(state, ask?.seat ?? activeSeat);
  if (ask) {
    const picture = isForAll(ask) ? icon("flag") : seatBadge(ask.seat);
    return drawLine({ picture, text: promptFor(state, ask), buttons, isMine: true });
  }
  const answered = myAsks(state).find((each) => table.sent(each));
  if (answered) {
    const sent = JSON.stringify(table.sent(answered));
    const chosen = choices(answered).find(({ action }) => JSON.stringify(action) === sent);
    return drawLine({
      picture: icon("check"),
      text: chosen?.hint.label ?? t("line-done"),
      buttons,
    });
  }
  const awaited = state.asks.filter((each) => !each.optional);
  const seats = [...new Set(awaited.map((each) => each.seat))];
  const away = seats.filter((seat) => isAway(state, seat));
  const isAllAway = away.length > 0 && away.length === seats.length;
  const isStuck = isAllAway && !awaited[0].timed && !state.settings.slow;
  let text =
    board?.prompt?.(state) ?? state.events.findLast((event) => event.text)?.text ?? lastSaid;
  if (isStuck) text = t("line-waiting-for-return", { names: namesOf(state, away) });
  else if (seats.length)
    text = board?.prompt?.(state) ?? waitingFor(state, seats, awaited[0].doing);
  lastSaid = seats.length ? "…" : text;
  drawLine({
    picture: seats.length === 1 ? seatBadge(seats[0]) : icon("clock"),
    text,
    buttons: [
      ...(buttons.length ? buttons : helpOut(state, isStuck)),
      ...(state.settings.slow && state.you.length && seats.length
        ? meanwhileButtons(state, seats)
        : []),
    ],
  });
}

/** While nobody is asked, the line keeps the last thing that happened. */
let lastSaid = "…";

/**
 * @param {State} state
 * @param {number[]} seats
 * @param {string} doing
 */
function waitingFor(state, seats, doing) {
  if (seats.length > 3) return t("line-waiting-for-many", { count: seats.length });
  const names = namesOf(state, seats);
  if (seats.length > 1) return t("line-waiting", { names });
  return t("line-doing", { name: names, doing: doing.replace(/\.$/, "") });
}

/**
 * A real button for each action that the board leaves to the shell.
 * @param {State} state
 * @param {number | null} seat
 */
function actionButtons(state, seat) {
  const unhandled = myAsks(state).filter((ask) => !board?.handles?.(ask));
  const served = unhandled.some((ask) => ask.seat === seat) ? seat : unhandled[0]?.seat;
  return unhandled
    .filter((ask) => ask.seat === served)
    .flatMap((ask) =>
      choices(ask).map(({ action, hint }) => {
        const send = () => {
          play("tap");
          table.act(ask, action);
        };
        return button(hint.label, send, {
          look: ask.optional ? "" : "primary",
          "aria-disabled": !!table.sent(ask),
        });
      }),
    );
}

/**
 * @param {State} state
 * @param {boolean} isStuck
 */
function helpOut(state, isStuck) {
  if ((isStuck && isHost(state)) || state.seats.some((_, seat) => isStalling(state, seat))) {
    return [
      button(t("line-stand-in"), async () =>
        (await late(import("../people/people.js"))).openPeople(),
      ),
    ];
  }
  if (table.isBigScreen) return [];
  const introduce = async () => (await late(import("../people/naming.js"))).introduce();
  return [
    ...(mayHaveLostSeat(state) ? [button(t("way-back"), openWayBack)] : []),
    ...(hasName(state) ? [] : [button(t("line-join-in"), introduce)]),
  ];
}
