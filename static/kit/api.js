import { t } from "./words.js";

const root = document.documentElement.dataset.root ?? "";

/**
 * The address of a path such as "/api/games", wherever the site is mounted.
 * @param {string} path
 */
export const url = (path) => root + path;

/**
 * The address of a script, style sheet or picture.
 * @param {string} path from static/
 */
export const staticUrl = (path) => url(`/static/${document.documentElement.dataset.build}/${path}`);

/** Its message is fit to show a player. `status` is 0 if the server was not reached. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} code
   * @param {string} message
   */
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] sent as JSON, unless it is FormData
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, signal) {
  const isJson = body !== undefined && !(body instanceof FormData);
  const headers = {
    // Behind a proxy that rewrites `Host`, this is how the server knows its own pages and address.
    "X-Glovebox-Origin": location.origin,
    ...(isJson && { "Content-Type": "application/json" }),
  };
  const unreachable = () => {
    throw new ApiError(0, "offline", t("server-unreachable"));
  };
  const sending = { method, headers, signal, body: isJson ? JSON.stringify(body) : body };
  const response = await fetch(url(path), sending).catch(unreachable);
  if (response.ok) return response.json().catch(unreachable);
  const { error } = await response.json().catch(() => ({}));
  const message = error?.message ?? t("server-answered", { status: response.status });
  throw new ApiError(response.status, error?.code ?? "unavailable", message);
}

/** @returns {Promise<{id: string, name: string} | null>} */
export const currentGuest = () => request("GET", "/api/guests/me");

/**
 * Makes this browser a guest of that name, keeping its tables if it already is one.
 * @param {string} name
 */
export async function ensureGuest(name) {
  const guest = await currentGuest();
  if (!guest) await request("POST", "/api/guests", { name });
  else if (guest.name !== name) await request("PATCH", "/api/guests/me", { name });
}

/** 128 random bits, for a message's id or a nonce. */
export function randomId() {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
}
