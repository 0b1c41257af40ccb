// Sentences, from the catalogues that came with the page. docs/sentences.md explains them.
import { FluentBundle, FluentResource, FluentType } from "../vendor/fluent-bundle.js";

/** @typedef {string | number | boolean | string[]} Argument */

/** For `Intl`: whose rules for lists, numbers and dates apply. */
export const locale = document.documentElement.dataset.locale ?? "en-GB";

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
    return lists[type]().format(this.value);
  }

  toString() {
    return this.listed("conjunction");
  }
}

// engines/core/fluent.py has the same, for the server.
/** @type {Record<string, (values: any[], named: any) => string>} */
const functions = {
  CAPITAL: ([text]) => text.slice(0, 1).toLocaleUpperCase(locale) + text.slice(1),
  JOIN: ([words], { separator = " " }) => words.value.join(separator),
  OR: ([words]) => words.listed("disjunction"),
  ORDINAL: ([number]) => ordinals().select(number.valueOf()),
};
const bundle = onDemand(() => {
  const all = new FluentBundle(locale, { functions, useIsolating: false });
  for (const source of JSON.parse(document.getElementById("catalogues")?.textContent ?? "[]")) {
    for (const problem of all.addResource(new FluentResource(source))) reportError(problem);
  }
  return all;
});

/** The first number or list in a sentence takes a slow phone 70 ms. This spends them now. */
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
  const pattern = bundle().getMessage(id)?.value;
  if (!pattern) throw new Error(`There is no message called ${id}.`);
  if (typeof pattern === "string") return pattern;
  const entries = Object.entries(values).map(([name, value]) => {
    if (typeof value === "boolean") return [name, value ? "yes" : "no"];
    return [name, Array.isArray(value) ? new Words(value) : value];
  });
  return bundle().formatPattern(pattern, Object.fromEntries(entries));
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
