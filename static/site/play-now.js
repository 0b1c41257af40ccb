// Games that start at once: against bots, or a guided one.
import { ApiError, currentGuest, request, url } from "../kit/api.js";
import { sitDown } from "../kit/fairness.js";
import { t } from "../kit/words.js";

/** @param {string[]} words */
const anyOf = (words) => words[Math.floor(Math.random() * words.length)];

/**
 * @param {string} game
 * @param {() => Promise<string>} makeTable gives its path
 * @returns {Promise<string>} where to go: the create page, if that must ask for a passphrase
 */
async function asAGuest(game, makeTable) {
  if (!(await currentGuest())) {
    await request("POST", "/api/guests", { name: anyOf(t("made-up-names").split(/,\s*/)) });
  }
  try {
    return url(await makeTable());
  } catch (problem) {
    const asksForIt = problem instanceof ApiError && problem.code === "passphrase";
    if (asksForIt) return url(`/games/${game}/new`);
    throw problem;
  }
}

/** @type {(game: string, seats: number, level: string, options?: object) => Promise<string>} */
export const playNow = (game, seats, level, options) =>
  asAGuest(game, async () => {
    const { id } = await request("POST", "/api/tables", { game, seats, options });
    await sitDown(id);
    for (let seat = 1; seat < seats; seat++) {
      await request("POST", `/api/tables/${id}/bots`, { level });
    }
    await request("POST", `/api/tables/${id}/start`);
    return `/t/${id}`;
  });

/**
 * @param {string} game
 * @param {string} [table] a waiting room to come back to when its game starts
 */
export const learnNow = (game, table) =>
  asAGuest(game, async () => {
    const { id } = await request("POST", `/api/games/${game}/lessons`, { table });
    return table ? `/t/${id}?from=${table}` : `/t/${id}`;
  });
