// SHA-256 and HMAC (FIPS 180-4, RFC 2104). Pages on plain http have no crypto.subtle.

const BLOCK_BYTES = 64;

const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((number, _, all) =>
  all.every((divisor) => divisor >= number || number % divisor !== 0),
);
/** @param {number} root */
const fractionBits = (root) => (root % 1) * 2 ** 32;
const FIRST_STATE = Int32Array.from(PRIMES.slice(0, 8), (prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = Int32Array.from(PRIMES, (prime) => fractionBits(Math.cbrt(prime)));

const schedule = new Int32Array(64);

/** @param {number} word @param {number} by */
const rotate = (word, by) => (word >>> by) | (word << (32 - by));

/** @param {Int32Array} state @param {DataView} message @param {number} offset */
function absorbBlock(state, message, offset) {
  for (let i = 0; i < 16; i++) schedule[i] = message.getInt32(offset + 4 * i);
  for (let i = 16; i < 64; i++) {
    const early = schedule[i - 15];
    const late = schedule[i - 2];
    schedule[i] =
      schedule[i - 16] +
      (rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3)) +
      schedule[i - 7] +
      (rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10));
  }
  let [a, b, c, d, e, f, g, h] = state;
  for (let i = 0; i < 64; i++) {
    const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
    const majority = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    const sum = (h + choice + ROUND_CONSTANTS[i] + schedule[i]) | 0;
    h = g;
    g = f;
    f = e;
    e = (d + sum) | 0;
    d = c;
    c = b;
    b = a;
    a = (sum + majority) | 0;
  }
  [a, b, c, d, e, f, g, h].forEach((word, i) => {
    state[i] += word;
  });
}

/** @param {...Uint8Array} parts The message, in pieces. */
export function sha256(...parts) {
  const length = parts.reduce((total, part) => total + part.length, 0);
  const padded = new Uint8Array(Math.ceil((length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  let end = 0;
  for (const part of parts) {
    padded.set(part, end);
    end += part.length;
  }
  padded[end] = 0x80;
  const message = new DataView(padded.buffer);
  message.setBigUint64(padded.length - 8, BigInt(length * 8));

  const state = FIRST_STATE.slice();
  for (let at = 0; at < padded.length; at += BLOCK_BYTES) absorbBlock(state, message, at);
  return new Uint8Array(32).map((_, i) => state[i >> 2] >>> (24 - 8 * (i & 3)));
}

/**
 * @param {Uint8Array} key At most 64 bytes.
 * @returns {(message: Uint8Array) => Uint8Array}
 */
export function hmacWith(key) {
  const block = new Uint8Array(BLOCK_BYTES);
  block.set(key);
  const inner = block.map((byte) => byte ^ 0x36);
  const outer = block.map((byte) => byte ^ 0x5c);
  return (message) => sha256(outer, sha256(inner, message));
}

/** @param {Uint8Array} bytes */
export const toHex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {string} hex */
export const fromHex = (hex) =>
  Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
