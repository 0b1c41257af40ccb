// A hint: its reason above the board, the move on trial, and a hand on what would make it.
/** @import {MyAsk} from "../kit/types.js" */
/** @import {Shell} from "./types.js" */
import { request } from "../kit/api.js";
import { myAsks } from "../kit/asks.js";
import { html } from "../kit/dom.js";
import { t } from "../kit/words.js";
import { pointAt, pointTo } from "./pointer.js";
import { closeButton, hush, say } from "./speech.js";

/** @type {string | null} The decision whose hint is on show. */
let showing = null;
let isListening = false;

function putAway() {
  showing = null;
  hush();
  pointAt(null);
}

/** @type {(shell: Shell, ask: MyAsk) => Promise<void>} */
export async function showHint(shell, ask) {
  const { seat, key } = ask;
  const isOpen = (/** @type {string} */ wanted) =>
    myAsks(shell.state()).some((each) => each.key === wanted);
  const hint = await request("POST", `/api/tables/${shell.table.id}/hint`, { seat, key });
  if (!isOpen(key)) return;
  if (!isListening) shell.onShown(() => showing !== null && !isOpen(showing) && putAway());
  [showing, isListening] = [key, true];
  const move = t("hint-move", { move: hint.label });
  say([html("b", null, move), " ", hint.text], closeButton(t("hint-hide"), putAway));
  shell.board()?.preview?.(shell.state(), ask, hint.action);
  shell.speak(`${move} ${hint.text}`);
  pointTo(shell, hint);
}
