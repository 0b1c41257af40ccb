// The line to the table: a socket if one works, else long polling. It comes back by itself, and
// sends each message again until the server answers it.
/** @import {Line} from "./lines.js" */
import { randomId } from "../../kit/api.js";
import { BROKEN, openPolling, openSocket } from "./lines.js";

/** @typedef {{type: "ack"} | {type: "error", code: string, message: string}} Answer */

const FINAL_CODES = [4403, 4404];
/** With these, the socket did get through. */
const OUR_OWN_CODES = [1012, 4404, 4429];
const SOCKET_PATIENCE_MS = 2500;
const FIRST_ANSWER_MS = 12_000;
const SOCKET_AGAIN_MS = { first: 4000, most: 60_000 };
const ANSWER_MS = 8000;
const RETRY_MS = 1500;

/**
 * @param {string} path the table's
 * @param {boolean} isSlow
 * @param {object} listener
 * @param {(message: any, at?: number) => void} listener.onMessage
 * @param {(code: number) => void} listener.onDrop it is trying again
 * @param {(code: number, reason: string) => void} listener.onEnd it has given up
 */
export function connect(path, isSlow, { onMessage, onDrop, onEnd }) {
  /** @type {Map<string, {message: object, resolve: (answer: Answer) => void, resend?: number}>} */
  const unanswered = new Map();
  /** @type {Line | undefined} The one in use, which is the last to have been heard from. */
  let line;
  /** @type {Line | undefined} */
  let socket;
  /** @type {Line | undefined} */
  let polling;
  /** @type {(() => void) | undefined} */
  let onceAnswered;
  let [failures, heardAt, watchdog, fallback, ended] = [0, 0, 0, 0, false];
  let socketAgainMs = SOCKET_AGAIN_MS.first;
  let query = "";

  /** A slow table alerts someone whose page is hidden, and tells them later what they missed. */
  const visibility = () => (isSlow ? `visible=${document.hidden ? "no" : "yes"}` : "");

  function open() {
    abandon();
    query = visibility();
    trySocket();
    fallback = setTimeout(tryPolling, SOCKET_PATIENCE_MS);
    heardAt = Date.now();
    expectWithin(FIRST_ANSWER_MS);
  }

  function trySocket() {
    socket?.close();
    const tried = openSocket(path, query, {
      onMessage: (message, at) => hear(tried, message, at),
      onClose(code, reason) {
        // A proxy may block the socket, or make it look foreign. Polling gets past both.
        if (line === tried || OUR_OWN_CODES.includes(code)) lose(code, reason);
        else tryPolling();
      },
    });
    socket = tried;
  }

  function tryPolling() {
    if (polling) return;
    const tried = openPolling(path, query, {
      onMessage: (message) => hear(tried, message),
      onClose: lose,
    });
    polling = tried;
    trySocketLater();
  }

  function trySocketLater() {
    clearTimeout(fallback);
    fallback = setTimeout(() => {
      socketAgainMs = Math.min(socketAgainMs * 2, SOCKET_AGAIN_MS.most);
      trySocket();
      trySocketLater();
    }, socketAgainMs);
  }

  /**
   * @param {number} code
   * @param {string} reason
   */
  function lose(code = BROKEN, reason = "") {
    abandon();
    ended = FINAL_CODES.includes(code);
    if (ended) return onEnd(code, reason);
    onDrop(code);
    // Jitter keeps a restarted server from being hit by everyone at once.
    watchdog = setTimeout(open, Math.min(4000, 250 * 2 ** failures++) * (0.5 + Math.random()));
  }

  function abandon() {
    clearTimeout(watchdog);
    clearTimeout(fallback);
    socket?.close();
    polling?.close();
    line = socket = polling = undefined;
  }

  /** @param {number} ms */
  function expectWithin(ms) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => lose(), ms);
  }

  /**
   * @param {Line} from
   * @param {any} message
   * @param {number} [at]
   */
  function hear(from, message, at) {
    const isNew = from !== line;
    line = from;
    heardAt = Date.now();
    expectWithin(from.silence + FIRST_ANSWER_MS);
    if (isNew && from === socket) {
      clearTimeout(fallback);
      polling?.close();
      [polling, socketAgainMs] = [undefined, SOCKET_AGAIN_MS.first];
    }
    if (isNew) for (const id of unanswered.keys()) transmit(id);
    if (message.type === "state") [failures, isSlow] = [0, message.settings.slow];
    if (message.type === "ack" || message.type === "error") settle(message);
    else if (message.type !== "ping") onMessage(message, at);
    if (message.type === "state" && Boolean(query) !== isSlow) open(); // the host has changed it
  }

  /** @param {Answer & {id: string}} answer */
  function settle(answer) {
    const waiting = unanswered.get(answer.id);
    if (!waiting) return;
    const isUnknown = answer.type === "error" && answer.code === "unavailable";
    // A short outage may pass before the server itself notices and says so.
    if (isUnknown || waiting.resend) onMessage({ type: "service", available: !isUnknown });
    clearTimeout(waiting.resend);
    if (isUnknown) waiting.resend = setTimeout(transmit, RETRY_MS, answer.id);
    else {
      unanswered.delete(answer.id);
      waiting.resolve(answer);
      if (!unanswered.size) onceAnswered?.();
    }
  }

  /** @param {string} id */
  function transmit(id) {
    const waiting = unanswered.get(id);
    if (!waiting || !line) return;
    line.send(waiting.message);
    expectWithin(ANSWER_MS);
  }

  // A phone that slept, or changed network, has a dead line that still looks open.
  function check() {
    if (!ended && query !== visibility()) return open();
    if (ended || document.hidden) return;
    const isWaitingToRetry = !socket && !polling;
    if (isWaitingToRetry || Date.now() - heardAt > (line?.silence ?? FIRST_ANSWER_MS)) open();
  }
  document.addEventListener("visibilitychange", check);
  addEventListener("pageshow", check);
  addEventListener("online", () => ended || open());
  addEventListener("offline", () => ended || lose());
  open();

  return {
    reopen: () => ended || open(),
    get isPolling() {
      return line !== undefined && line === polling;
    },
    /** Waits for every answer first, since a reload forgets the moves that must be sent again. */
    reloadPage() {
      onceAnswered = () => location.reload();
      if (!unanswered.size) onceAnswered();
    },
    /**
     * @param {object} message
     * @returns {Promise<Answer>}
     */
    send(message) {
      const id = randomId();
      return new Promise((resolve) => {
        unanswered.set(id, { message: { ...message, id }, resolve });
        transmit(id);
      });
    },
  };
}
