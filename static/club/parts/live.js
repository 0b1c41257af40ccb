// The club as it stands, kept up to date by long polling, which passes any proxy.
/** @import {View} from "./types.js" */
import { ApiError, request, url } from "../../kit/api.js";
import { html, render } from "../../kit/dom.js";
import { t } from "../../kit/words.js";
import { find } from "../../site/page.js";

const RETRY_MS = 1500;
// The server answers within 25 s, so a longer silence is a dead connection.
const SILENCE_MS = 35_000;

const root = find("#club");
const trouble = find("#trouble");
const isScreen = document.body.classList.contains("screen");
let feed = root.dataset.feed ?? "";

/** @type {View} */
export let view;
/** @type {() => import("../../kit/types.js").Child} */
let draw;
let waiting = new AbortController();
let after = "";
/** @type {(() => void)[]} */
let asked = [];

export const news = new EventTarget();

/** @param {string} [route] */
export const clubPath = (route = "") => `/api/clubs/${view.club?.id}${route}`;

export const belongs = () => view.you.organiser || view.you.members.length > 0;

export function redraw() {
  render(root, draw());
  news.dispatchEvent(new Event("drawn"));
}

/** @returns {Promise<void>} once the page shows whatever has been done up to now */
export function refresh() {
  waiting.abort();
  after = "";
  return new Promise((resolve) => asked.push(resolve));
}

/**
 * Calls a route, then shows what came of it.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
export async function change(method, path, body = {}) {
  const answer = await request(method, path, body);
  await refresh();
  return answer;
}

/** @param {string} id the club's new one */
export function moveTo(id) {
  feed = `/api/clubs/${id}`;
  history.replaceState(null, "", location.pathname.replace(/\/c\/\w+/, `/c/${id}`));
}

/** @param {typeof draw} drawing */
export async function follow(drawing) {
  draw = drawing;
  // A phone that slept may be waiting on a connection that has died.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  while (await poll());
}

async function poll() {
  const attempt = new AbortController();
  const silence = setTimeout(() => attempt.abort(), SILENCE_MS);
  const answered = asked.length;
  waiting = attempt;
  try {
    view = await request(
      "GET",
      `${feed}/live?after=${after}&screen=${isScreen}`,
      undefined,
      attempt.signal,
    );
  } catch (problem) {
    return attempt.signal.aborted || (await recover(problem));
  } finally {
    clearTimeout(silence);
  }
  after = attempt.signal.aborted ? "" : view.tag;
  trouble.hidden = true;
  if (view.club && feed.startsWith("/api/clubs/") && feed !== clubPath()) moveTo(view.club.id);
  redraw();
  for (const resolve of asked.slice(0, answered)) resolve();
  asked = asked.slice(answered);
  return true;
}

/** @param {unknown} problem */
async function recover(problem) {
  if (!(problem instanceof ApiError)) throw problem;
  if (problem.status === 403 || problem.status === 404) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const home = html("a", { class: "button primary", href: url("/") }, t("club-all-games"));
    render(
      root,
      html("div", { class: "card stack club-gone" }, html("h1", null, problem.message), home),
    );
    return false;
  }
  trouble.hidden = false;
  after = "";
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  return true;
}
