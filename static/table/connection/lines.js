// The two ways of reaching a table. Nothing above connection.js knows which one it has.
import { ApiError, randomId, request, url } from "../../kit/api.js";

/**
 * @typedef {object} Line
 * @property {(message: object) => void} send
 * @property {() => void} close after which its listener hears nothing more
 * @property {number} silence how long it may say nothing and still be alive, in milliseconds
 *
 * @typedef {object} LineListener
 * @property {(message: any, at?: number) => void} onMessage `at`: when it came, if not just now
 * @property {(code: number, reason: string) => void} onClose with a socket's close code
 */

export const BROKEN = 1006;
/** @type {Record<string, number>} */
const CLOSE_CODES = { barred: 4403, not_found: 4404, full: 4429 };

/** @typedef {{socket: WebSocket, heard: [message: unknown, at: number][]}} Opened */
/** @type {Opened | undefined} From start.js. */
let early = Reflect.get(window, "earlySocket");

/**
 * The socket that the page began with, once and if it will still do. Otherwise a new one.
 * @param {string} address
 * @returns {Opened}
 */
function socketTo(address) {
  const offered = early;
  early = undefined;
  if (offered?.socket.url === address && offered.socket.readyState <= WebSocket.OPEN)
    return offered;
  offered?.socket.close();
  return { socket: new WebSocket(address), heard: [] };
}

/**
 * @param {string} path the table's
 * @param {string} query empty, or one parameter
 * @param {LineListener} listener
 * @returns {Line}
 */
export function openSocket(path, query, { onMessage, onClose }) {
  const site = location.origin.replace(/^http/, "ws");
  const { socket, heard } = socketTo(`${site}${url(path)}/ws${query && `?${query}`}`);
  /** @param {object} message */
  const send = (message) => socket.send(JSON.stringify(message));
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type === "ping") send({ type: "pong", n: message.n });
    onMessage(message);
  };
  socket.onclose = ({ code, reason }) => onClose(code, reason);
  queueMicrotask(() => {
    for (const [message, at] of heard.splice(0)) if (socket.onmessage) onMessage(message, at);
  });
  return {
    send,
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
    silence: 12_000, // the server pings at least every 10 s
  };
}

/**
 * Long polling, for networks that block sockets. Each answer is whole, so a proxy may hold it.
 * @param {string} path the table's
 * @param {string} query empty, or one parameter
 * @param {LineListener} listener
 * @returns {Line}
 */
export function openPolling(path, query, { onMessage, onClose }) {
  const session = `session=${randomId()}${query && `&${query}`}`;
  const open = new AbortController();

  /** @param {unknown} problem */
  function fail(problem) {
    if (open.signal.aborted) return;
    if (!(problem instanceof ApiError)) reportError(problem);
    const refusal = problem instanceof ApiError ? problem : null;
    onClose(CLOSE_CODES[refusal?.code ?? ""] ?? BROKEN, refusal?.message ?? "");
  }

  async function listen() {
    let [after, pong] = ["", ""];
    while (!open.signal.aborted) {
      const wanted = `${session}&after=${after}&pong=${pong}`;
      for (const message of await request(
        "GET",
        `${path}/frames?${wanted}`,
        undefined,
        open.signal,
      )) {
        if (message.type === "state") after = message.seq;
        if (message.type === "ping") pong = message.n;
        if (!open.signal.aborted) onMessage(message);
      }
    }
  }
  listen().catch(fail);

  return {
    send(message) {
      request("POST", `${path}/messages?${session}`, message, open.signal).then(onMessage, fail);
    },
    close: () => open.abort(),
    silence: 28_000, // the server answers within 25 s
  };
}
