// The socket. It comes back by itself, and sends each message again until the server answers it.
import { randomId, url } from "../../kit/api.js";

/** @typedef {{type: "ack"} | {type: "error", code: string, message: string}} Answer */

const FINAL_CODES = [4403, 4404];
/** The server pings at least every 10 s, so a longer silence means a dead socket. */
const SUSPECT_MS = 12_000;
const DEAD_MS = 25_000;
const ANSWER_MS = 8000;
const RETRY_MS = 1500;

/**
 * @param {string} path
 * @param {object} listener
 * @param {(message: any) => void} listener.onMessage
 * @param {(code: number) => void} listener.onDrop it is trying again
 * @param {(code: number, reason: string) => void} listener.onEnd it has given up
 */
export function connect(path, { onMessage, onDrop, onEnd }) {
  /** @type {Map<string, {frame: string, resolve: (answer: Answer) => void, resend?: number}>} */
  const unanswered = new Map();
  /** @type {WebSocket} */
  let socket;
  /** @type {(() => void) | undefined} */
  let onceAnswered;
  let [failures, heardAt, watchdog, ended] = [0, 0, 0, false];

  function open() {
    abandon();
    socket = new WebSocket(location.origin.replace(/^http/, "ws") + url(path));
    socket.onopen = () => {
      for (const id of unanswered.keys()) transmit(id);
    };
    socket.onmessage = ({ data }) => hear(JSON.parse(data));
    socket.onclose = ({ code, reason }) => {
      ended = FINAL_CODES.includes(code);
      if (!ended) return retry(code);
      abandon();
      onEnd(code, reason);
    };
    heardAt = Date.now();
    expectWithin(SUSPECT_MS);
  }

  function abandon() {
    clearTimeout(watchdog);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function retry(code = 1006) {
    abandon();
    onDrop(code);
    // Jitter keeps a restarted server from being hit by everyone at once.
    watchdog = setTimeout(open, Math.min(4000, 250 * 2 ** failures++) * (0.5 + Math.random()));
  }

  /** @param {number} ms */
  function expectWithin(ms) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => retry(), ms);
  }

  /** @param {any} message */
  function hear(message) {
    heardAt = Date.now();
    expectWithin(DEAD_MS);
    if (message.type === "state") failures = 0;
    if (message.type === "ping") socket.send(JSON.stringify({ type: "pong", n: message.n }));
    else if (message.type !== "ack" && message.type !== "error") onMessage(message);
    else settle(message);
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
    if (!waiting || socket.readyState !== WebSocket.OPEN) return;
    socket.send(waiting.frame);
    expectWithin(ANSWER_MS);
  }

  // A phone that slept, or changed network, has a dead socket that still looks open.
  function check() {
    if (ended || document.hidden) return;
    if (socket.readyState > WebSocket.OPEN || Date.now() - heardAt > SUSPECT_MS) open();
  }
  document.addEventListener("visibilitychange", check);
  addEventListener("pageshow", check);
  addEventListener("online", () => ended || open());
  addEventListener("offline", () => ended || retry());
  open();

  return {
    reopen: () => ended || open(),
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
        unanswered.set(id, { frame: JSON.stringify({ ...message, id }), resolve });
        transmit(id);
      });
    },
  };
}
