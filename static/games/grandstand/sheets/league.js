// Running a league: the link to its standings, the host's corrections, and new owners.
/** @import {Table} from "../../../kit/types.js" */
/** @import {GameState} from "../types.js" */
import { html, render } from "../../../kit/dom.js";
import { seatName } from "../../../kit/seats.js";
import { t } from "../../../kit/words.js";

/**
 * A button that is held down while the server answers, and says why if it refuses.
 * @param {string} label
 * @param {HTMLElement} alert
 * @param {() => Promise<unknown>} work
 */
function button(label, alert, work, look = "") {
  const onclick = async () => {
    if (element.ariaBusy) return;
    [element.ariaBusy, alert.textContent] = ["true", ""];
    await work().catch((/** @type {Error} */ { message }) => {
      alert.textContent = message;
    });
    element.ariaBusy = null;
  };
  const element = html("button", { type: "button", class: ["button", look], onclick }, label);
  return element;
}

const alertLine = () => html("p", { class: "error", role: "alert" });

/** @param {Table} table @param {boolean} isHost */
export function sharing(table, isHost) {
  const path = `/api/tables/${table.id}/reports/standings/link`;
  const [controls, alert] = [html("div", { class: "row" }), alertLine()];

  async function show() {
    const { url } = await table.request("POST", path);
    const link = html("input", {
      readonly: true,
      value: url,
      "aria-label": t("league-link"),
      class: "gs-link",
    });
    const copied = html("span", { role: "status" });
    const copy = async () => {
      link.select();
      // Plain http has no navigator.clipboard.
      if (document.execCommand("copy")) render(copied, t("league-copied"));
    };
    const stop = () => table.request("DELETE", path).then(offer);
    controls.replaceChildren(
      link,
      button(t("league-copy"), alert, copy, "primary"),
      isHost ? button(t("league-unshare"), alert, stop) : "",
      copied,
    );
    link.select();
  }

  const offer = () =>
    controls.replaceChildren(button(t("league-get-link"), alert, show, "primary"));
  offer();
  return html(
    "div",
    { class: "stack" },
    html("p", { class: "muted" }, t("league-share-help")),
    controls,
    alert,
  );
}

/** @param {Table} table @param {GameState} state @param {() => void} onDone */
export function correcting(table, state, onDone) {
  const alert = alertLine();
  const owner = html(
    "select",
    null,
    state.view.owners.map((_, seat) => html("option", null, seatName(state, seat))),
  );
  const points = html("input", { type: "number", min: 1, value: 25, inputmode: "numeric" });
  const reason = html("input", { dir: "auto", autocomplete: "off" });
  const send = (/** @type {number} */ sign) => () =>
    table
      .request("POST", `/api/tables/${table.id}/corrections`, {
        seat: owner.selectedIndex,
        points: sign * Math.abs(Math.round(Number(points.value))),
        reason: reason.value,
      })
      .then(onDone);
  return html(
    "div",
    { class: "stack" },
    html("label", { class: "field" }, t("league-owner"), owner),
    html("label", { class: "field" }, t("league-points"), points),
    html(
      "label",
      { class: "field" },
      t("league-reason"),
      reason,
      html("small", null, t("league-reason-help")),
    ),
    html(
      "div",
      { class: "row" },
      button(t("league-take"), alert, send(-1), "danger"),
      button(t("league-give"), alert, send(1), "go"),
    ),
    alert,
  );
}

/** @param {Table} table @param {GameState} state @param {() => void} onDone */
export function admitting(table, state, onDone) {
  const alert = alertLine();
  const offers = state.watchers.people.map(({ member, name }) =>
    button(t("league-admit", { name }), alert, () =>
      table.request("POST", `/api/tables/${table.id}/latecomers`, { member }).then(onDone),
    ),
  );
  return html(
    "div",
    { class: "stack" },
    html("p", { class: "muted" }, t("league-admit-help")),
    offers,
    alert,
    html("p", { class: "muted" }, t("league-replace-help")),
  );
}
