// The dice check compares a record with what this browser saw and sent before play.
import { randomId, request } from "./api.js";
import { recall, remember } from "./storage.js";

/**
 * @param {string} tableId
 * @returns {{commitment: string | null, nonces: string[]}} every nonce sent from here
 */
export function witnessed(tableId) {
  return recall(`dice:${tableId}`, { commitment: null, nonces: [] });
}

/**
 * Only the first commitment counts: a later, different one is what the check must catch.
 * @param {string} tableId
 * @param {string} commitment
 */
export function rememberCommitment(tableId, commitment) {
  const seen = witnessed(tableId);
  if (!seen.commitment) remember(`dice:${tableId}`, { ...seen, commitment });
}

/**
 * Takes a seat with a fresh nonce, which is sent only after the commitment has been noted.
 * @param {string} tableId
 * @param {{seat?: number, name?: string, another?: boolean, member?: string}} [wish]
 * @returns {Promise<number>} the seat
 */
export async function sitDown(tableId, wish = {}) {
  const path = `/api/tables/${tableId}`;
  if (!witnessed(tableId).commitment) {
    rememberCommitment(tableId, (await request("GET", path)).commitment);
  }
  const nonce = randomId();
  const { seat } = await request("POST", `${path}/seats`, { ...wish, nonce });
  const seen = witnessed(tableId);
  remember(`dice:${tableId}`, { ...seen, nonces: [...seen.nonces, nonce] });
  return seat;
}

/**
 * Someone who stands up before the start takes their nonce with them.
 * @param {string} tableId
 */
export function forgetNonces(tableId) {
  remember(`dice:${tableId}`, { ...witnessed(tableId), nonces: [] });
}
