// Puts what the check found into words.
/** @import {GameRecord, WrongDraw} from "./recompute.js" */

import { sealOf } from "./recompute.js";

/**
 * @typedef {{mark: "good" | "bad" | "unknown", text: string, code?: string}} Finding
 * @typedef {{commitment: string | null, nonces: string[]}} Witnessed
 * @typedef {{tone: "good" | "bad" | "unknown", text: string}} Verdict
 */

/** @param {string} commitment as the table shows it now @param {Witnessed} seen @returns {Finding[]} */
export function beforeTheEnd(commitment, seen) {
  /** @type {Finding[]} */
  const findings = [{ mark: "unknown", text: "The seal on this game’s dice is", code: commitment }];
  if (seen.commitment && seen.commitment !== commitment)
    findings.push(changedSeal(seen.commitment));
  if (seen.nonces.length > 0) {
    findings.push({ mark: "unknown", text: "Your lucky number is", code: seen.nonces.at(-1) });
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
  if (any("bad")) return { tone: "bad", text: "These dice do not check out." };
  if (!over) return { tone: "unknown", text: "The dice are sealed. Check them after the game." };
  if (any("unknown")) {
    return { tone: "unknown", text: "The record adds up. A player’s browser can prove more." };
  }
  return {
    tone: "good",
    text: "Yes. The dice were fixed before play, and the server did not pick them.",
  };
}

/** @param {GameRecord} record @returns {Finding} */
function secretFits(record) {
  const code = record.commitment;
  return sealOf(record) === code
    ? { mark: "good", text: "The server’s secret number fits the seal", code }
    : { mark: "bad", text: "The server’s secret number does not fit the seal", code };
}

/** @param {string} code @returns {Finding} */
function changedSeal(code) {
  return { mark: "bad", text: "The seal has changed. Earlier, this browser saw", code };
}

/** @param {GameRecord} record @param {Witnessed} seen @returns {Finding} */
function sameSeal(record, { commitment }) {
  if (!commitment) return { mark: "unknown", text: "This browser did not see the seal earlier." };
  if (commitment !== record.commitment) return changedSeal(commitment);
  return { mark: "good", text: "It is the same seal that this browser saw earlier." };
}

/** @param {GameRecord} record @param {Witnessed} seen @returns {Finding} */
function ownNonce(record, { nonces }) {
  const code = nonces.find((nonce) => record.nonces.includes(nonce));
  if (code) return { mark: "good", text: "Your lucky number went into the dice", code };
  if (nonces.length === 0) {
    return { mark: "unknown", text: "This browser added no lucky number to this game." };
  }
  const text =
    "Your lucky number was left out. That is harmless only if you gave up your seat, or took it " +
    "again, on another device. This browser sent";
  return { mark: "bad", text, code: nonces.at(-1) };
}

/** @param {number} draws @param {WrongDraw | null} wrong @returns {Finding} */
function drawsFollow(draws, wrong) {
  const all = draws.toLocaleString("en");
  if (!wrong) return { mark: "good", text: `All ${all} draws follow from those numbers.` };
  const which = (wrong.number + 1).toLocaleString("en");
  const text = `Draw ${which} of ${all}, in step ${wrong.seq}, does not follow from those numbers.`;
  return { mark: "bad", text };
}
