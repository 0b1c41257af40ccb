/** @import {Finding, Verdict} from "./findings.js" */
/** @import {GameRecord} from "./recompute.js" */

import { request } from "../../kit/api.js";
import { html, render } from "../../kit/dom.js";
import { rememberCommitment, witnessed } from "../../kit/fairness.js";
import { icon } from "../../kit/icons.js";
import { t, tWithNodes } from "../../kit/words.js";
import { find, messageOf } from "../page.js";
import { chart } from "./chart.js";
import { afterTheEnd, beforeTheEnd, verdictOn } from "./findings.js";
import { tallies } from "./odds.js";
import { firstWrongDraw } from "./recompute.js";

const MARKS = /** @type {const} */ ({
  good: { picture: "check", said: t("finding-passed") },
  bad: { picture: "close", said: t("finding-failed") },
  unknown: { picture: "minus", said: "" },
});

const tableId = find("#check").dataset.table ?? "";

/** @param {Verdict} verdict */
function announce({ tone, text }) {
  Object.assign(find("#verdict"), { className: `sign ${tone}`, textContent: text });
}

/** @param {Finding[]} findings @param {boolean} over */
function show(findings, over) {
  announce(verdictOn(findings, over));
  const items = findings.map(({ mark, text, code }) =>
    html(
      "li",
      { class: mark },
      icon(MARKS[mark].picture),
      html(
        "span",
        null,
        html("span", { class: "visually-hidden" }, MARKS[mark].said),
        code
          ? tWithNodes("finding-with-code", { finding: text, code: html("code", null, code) })
          : text,
      ),
    ),
  );
  render(find("#findings"), items);
}

/** @param {GameRecord} record */
async function checkRecord(record) {
  const draws = record.steps.flatMap((step) => step.draws);
  const progress = Object.assign(find("progress"), { max: draws.length || 1, value: 0 });
  announce({ tone: "unknown", text: t("check-working") });
  progress.hidden = false;
  const wrong = await firstWrongDraw(record, (drawn) => {
    progress.value = drawn;
  }).finally(() => progress.remove());
  const charts = wrong ? [] : tallies(draws).map(chart);
  render(find("#charts"), charts);
  find("#odds").hidden = charts.length === 0;
  show(afterTheEnd(record, witnessed(tableId), draws.length, wrong), true);
}

try {
  const { status, commitment } = await request("GET", `/api/tables/${tableId}`);
  if (status === "finished") {
    const record = await request("GET", `/api/tables/${tableId}/record`);
    find("#record").hidden = false;
    await checkRecord(record);
  } else {
    rememberCommitment(tableId, commitment);
    show(beforeTheEnd(commitment, witnessed(tableId)), false);
  }
} catch (problem) {
  announce({ tone: "bad", text: t("check-impossible", { reason: messageOf(problem) }) });
}
