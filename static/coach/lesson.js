// A guided game: one idea at a time, until it is over or the learner's real game starts.
/** @import {Shell} from "./types.js" */
import { ApiError, request, url } from "../kit/api.js";
import { myAsks } from "../kit/asks.js";
import { html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { remember } from "../kit/storage.js";
import { t } from "../kit/words.js";
import { playNow } from "../site/play-now.js";
import { pointAt, pointTo } from "./pointer.js";
import { closeButton, say } from "./speech.js";

const RETRY_MS = 2000;

const cameFrom = new URLSearchParams(location.search).get("from")?.match(/^[a-z0-9]+$/)?.[0];

/** @param {Shell} shell */
export function guide(shell) {
  const path = `/api/tables/${shell.table.id}`;
  let [askedAt, said, isOver] = [0, "", false];

  /** @param {string} address */
  function leaveFor(address) {
    // Sent as the page goes, so that the table's closing is never seen.
    const headers = { "X-Glovebox-Origin": location.origin };
    const tidy = () => fetch(url(path), { method: "DELETE", headers, keepalive: true });
    addEventListener("pagehide", tidy);
    location.replace(address);
  }
  const leave = () => leaveFor(url(cameFrom ? `/t/${cameFrom}` : "/"));

  function finish() {
    isOver = true;
    const play = async () => leaveFor(await playNow(shell.state().game, 2, "easy"));
    const onclick = () => {
      onward.ariaBusy = "true";
      shell.attempt(cameFrom ? leave : play).finally(() => onward.removeAttribute("aria-busy"));
    };
    const onward = html(
      "button",
      { type: "button", class: "button go", key: "onward", onclick },
      icon("play"),
      cameFrom ? t("lesson-back") : t("lesson-play"),
    );
    say(t("lesson-over"), onward);
    shell.speak(t("lesson-over"));
    pointAt(() => onward);
  }

  async function follow() {
    const { seq } = shell.state();
    if (isOver || seq === askedAt || shell.table.isReplay) return;
    askedAt = seq;
    const step = await request("GET", `${path}/lesson`).catch((problem) => {
      if (!(problem instanceof ApiError)) throw problem;
      askedAt = 0;
      setTimeout(follow, RETRY_MS);
    });
    // If the table has moved on, the screen is about to, and asks again.
    if (isOver || step?.seq !== shell.state().seq) return;
    if (step.over) return finish();
    say(step.text, closeButton(t("lesson-leave"), leave));
    if (step.text !== said) shell.speak(step.text);
    said = step.text;
    const ask = myAsks(shell.state()).find((each) => each.key === step.key);
    if (ask?.timed) shell.board()?.preview?.(shell.state(), ask, step.action);
    if (ask) pointTo(shell, step);
    else pointAt(null);
  }

  document.getElementById("page")?.classList.add("is-lesson");
  remember(`learnt:${shell.state().game}`, true);
  shell.onShown(follow);
  follow();
  if (cameFrom) keepSeat(cameFrom).then(leave);
}

/**
 * Resolves when that table's game starts. Waiting on it keeps the learner present there.
 * @param {string} id
 */
async function keepSeat(id) {
  for (let seq = 0; ; ) {
    try {
      const state = await request("GET", `/api/tables/${id}/state?after=${seq}`);
      if (state.status !== "waiting") return;
      seq = state.seq;
    } catch (problem) {
      if (!(problem instanceof ApiError)) throw problem;
      if ([403, 404].includes(problem.status)) return new Promise(() => {});
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
