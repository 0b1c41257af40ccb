// Works a record's dice out again from its seed, as docs/dice.md describes.

import { fromHex, hmacWith, sha256, toHex } from "./sha256.js";

/**
 * @typedef {[bound: number, value: number]} Draw
 * @typedef {object} GameRecord
 * @property {string} commitment
 * @property {string} seed
 * @property {string[]} nonces
 * @property {string[]} players
 * @property {{seq: number, draws: Draw[]}[]} steps
 * @typedef {{seq: number, number: number}} WrongDraw
 */

const DRAWS_BETWEEN_PAUSES = 1000;
const encoder = new TextEncoder();

/** @param {GameRecord} record */
export const sealOf = (record) => toHex(sha256(fromHex(record.seed)));

/**
 * Pauses often, so that the page stays alive through a whole season's draws.
 * @param {GameRecord} record
 * @param {(drawn: number) => void} onProgress
 * @returns {Promise<WrongDraw | null>}
 */
export async function firstWrongDraw(record, onProgress) {
  const hmac = hmacWith(sha256(fromHex(record.seed), encoder.encode(record.nonces.join("\n"))));
  let number = 0;
  for (const { seq, draws } of record.steps) {
    for (const [bound, value] of draws) {
      const huge = BigInt(`0x${toHex(hmac(encoder.encode(String(number))))}`);
      const sound = Number.isInteger(bound) && bound > 0 && Number(huge % BigInt(bound)) === value;
      if (!sound) return { seq, number };
      if (++number % DRAWS_BETWEEN_PAUSES === 0) {
        onProgress(number);
        await new Promise((resume) => setTimeout(resume));
      }
    }
  }
  return null;
}
