// Sentences, from the catalogues that came with the page. docs/sentences.md explains them.
import { FluentBundle, FluentNumber, FluentResource, FluentType } from "../vendor/fluent-bundle.js";

/** @typedef {string | number | boolean | string[]} Argument */

/** For `Intl`: whose rules for lists, numbers and dates apply. */
export const locale = document.documentElement.dataset.locale ?? "en-GB";
export const decimalMark = document.documentElement.dataset.decimalMark ?? ".";

/**
 * Puts off what is slow to make, as anything from `Intl` is, until it is first wanted.
 * @template T
 * @param {() => T} make
 */
function onDemand(make) {
  /** @type {T | undefined} */
  let made;
  return () => (made ??= make());
}

const lists = {
  conjunction: onDemand(() => new Intl.ListFormat(locale, { type: "conjunction" })),
  disjunction: onDemand(() => new Intl.ListFormat(locale, { type: "disjunction" })),
};
const ordinals = onDemand(() => new Intl.PluralRules(locale, { type: "ordinal" }));

/** @extends {FluentType<string[]>} */
class Words extends FluentType {
  /** @param {"conjunction" | "disjunction"} type */
  listed(type) {
    return this.value.length === 1 ? this.value[0] : lists[type]().format(this.value);
  }

  toString() {
    return this.listed("conjunction");
  }
}

/** A whole number under 1,000, which is written without waiting for `Intl`. */
class SmallNumber extends FluentNumber {
  toString() {
    return String(this.value);
  }
}

/** @param {Argument} value */
function forFluent(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number" && /^\d{1,3}$/.test(String(value))) return new SmallNumber(value);
  return Array.isArray(value) ? new Words(value) : value;
}

// engines/core/fluent.py has the same, for the server.
/** @type {Record<string, (values: any[], named: any) => string | FluentNumber>} */
const functions = {
  CAPITAL: ([text]) => text.slice(0, 1).toLocaleUpperCase(locale) + text.slice(1),
  JOIN: ([words], { separator = " " }) => words.value.join(separator),
  NUMBER([number], named) {
    const options = Object.entries(named).map(([name, value]) => [name, value.valueOf()]);
    const isPlain = number instanceof SmallNumber && options.every(([n]) => n === "useGrouping");
    return isPlain ? number : new FluentNumber(number.valueOf(), Object.fromEntries(options));
  },
  OR: ([words]) => words.listed("disjunction"),
  ORDINAL: ([number]) => ordinals().select(number.valueOf()),
};
const bundle = new FluentBundle(locale, { functions, useIsolating: false });

/** The source of each message and term, by its id. The server starts each on a line of its own. */
const unread = onDemand(() => {
  /** @type {string[]} */
  const catalogues = JSON.parse(document.getElementById("catalogues")?.textContent ?? "[]");
  const entries = catalogues.flatMap((source) => source.split(/\n(?=[a-z-])/i));
  return new Map(entries.map((entry) => [entry.slice(0, entry.indexOf(" ")), entry]));
});

/**
 * Parses a message and whatever it may refer to. All of them would take a slow phone 50 ms.
 * @param {string} id
 */
function read(id) {
  const source = unread().get(id);
  if (!source) return;
  unread().delete(id);
  bundle.addResource(new FluentResource(source));
  for (const [, other] of source.matchAll(/(?=[{(,]\s*(-?[a-z][\w-]*))/gi)) read(other);
}

/** The first list or long number in a sentence takes a slow phone 70 ms. This spends them now. */
export function warmUp() {
  new Intl.NumberFormat(locale).format(1);
  lists.conjunction();
}

/**
 * A message's text.
 * @param {string} id
 * @param {Record<string, Argument>} [values] an array is worded as a list
 */
export function t(id, values = {}) {
  read(id);
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`There is no message called ${id}.`);
  if (typeof pattern === "string") return pattern;
  const entries = Object.entries(values).map(([name, value]) => [name, forFluent(value)]);
  return bundle.formatPattern(pattern, Object.fromEntries(entries));
}

/**
 * Like `t`, for a sentence with elements in it, such as a name in bold or a link.
 * @param {string} id
 * @param {Record<string, Argument | Node>} values
 * @returns {(string | Node)[]} children for `html`
 */
export function tWithNodes(id, values) {
  /** @type {Node[]} */
  const nodes = [];
  // No name or chat line can hold this character, so it is safe as a marker.
  const marked = Object.entries(values).map(([name, value]) => [
    name,
    value instanceof Node ? `\0${nodes.push(value) - 1}\0` : value,
  ]);
  const pieces = t(id, Object.fromEntries(marked)).split("\0");
  return pieces.map((piece, index) => (index % 2 ? nodes[Number(piece)] : piece));
}

/**
 * "Ann, Ben and Cy".
 * @param {string[]} words
 */
export const listed = (words) => new Words(words).toString();

/**
 * "1 tile", "3 tiles". It is English only, for boards that have no catalogue.
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
