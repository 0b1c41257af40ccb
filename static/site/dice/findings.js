// Puts what the check found into words.
/** @import {GameRecord, WrongDraw} from "./recompute.js" */

import { t } from "../../kit/words.js";
import { sealOf } from "./recompute.js";

/**
 * @typedef {{mark: "good" | "bad" | "unknown", text: string, code?: string}} Finding
 * @typedef {{commitment: string | null, nonces: string[]}} Witnessed
 * @typedef {{tone: "good" | "bad" | "unknown", text: string}} Verdict
 */

/** @param {string} commitment as the table shows it now @param {Witnessed} seen @returns {Finding[]} */
export function beforeTheEnd(commitment, seen) {
  /** @type {Finding[]} */
  const findings = [{ mark: "unknown", text: t("finding-seal"), code: commitment }];
  if (seen.commitment && seen.commitment !== commitment)
    findings.push(changedSeal(seen.commitment));
  if (seen.nonces.length > 0) {
    findings.push({ mark: "unknown", text: t("finding-lucky-number"), code: seen.nonces.at(-1) });
  }
  return findings;
}

/**
 * @param {GameRecord} record
 * @param {Witnessed} seen
 * @param {number} draws
 * @param {WrongDraw | null} wrong
 */
export const afterTheEnd = (record, seen, draws, wrong) => [
  secretFits(record),
  sameSeal(record, seen),
  ownNonce(record, seen),
  drawsFollow(draws, wrong),
];

/** @param {Finding[]} findings @param {boolean} over @returns {Verdict} */
export function verdictOn(findings, over) {
  const any = (/** @type {string} */ mark) => findings.some((finding) => finding.mark === mark);
  if (any("bad")) return { tone: "bad", text: t("check-bad") };
  if (!over) return { tone: "unknown", text: t("check-too-early") };
  if (any("unknown")) {
    return { tone: "unknown", text: t("check-partly") };
  }
  return {
    tone: "good",
    text: t("check-good"),
  };
}

/** @param {GameRecord} record @returns {Finding} */
function secretFits(record) {
  const code = record.commitment;
  return sealOf(record) === code
    ? { mark: "good", text: t("finding-secret-fits"), code }
    : { mark: "bad", text: t("finding-secret-wrong"), code };
}

/** @param {string} code @returns {Finding} */
function changedSeal(code) {
  return { mark: "bad", text: t("finding-seal-changed"), code };
}

/** @param {GameRecord} record @param {Witnessed} seen @returns {Finding} */
function sameSeal(record, { commitment }) {
  if (!commitment) return { mark: "unknown", text: t("finding-seal-unseen") };
  if (commitment !== record.commitment) return changedSeal(commitment);
  return { mark: "good", text: t("finding-seal-same") };
}

/** @param {GameRecord} record @param {Witnessed} seen @returns {Finding} */
function ownNonce(record, { nonces }) {
  const code = nonces.find((nonce) => record.nonces.includes(nonce));
  if (code) return { mark: "good", text: t("finding-number-used"), code };
  if (nonces.length === 0) {
    return { mark: "unknown", text: t("finding-no-number") };
  }
  return { mark: "bad", text: t("finding-number-left-out"), code: nonces.at(-1) };
}

/** @param {number} draws @param {WrongDraw | null} wrong @returns {Finding} */
function drawsFollow(draws, wrong) {
  if (!wrong) return { mark: "good", text: t("finding-draws-follow", { draws }) };
  const text = t("finding-wrong-draw", { number: wrong.number + 1, draws, step: wrong.seq });
  return { mark: "bad", text };
}
