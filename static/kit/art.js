// A board's drawings, from its art.svg. They are copied into the page, since each `<use>` that
// points to another file costs a slow phone about a millisecond to make.
import { html, svg } from "./dom.js";

/** @param {string | URL} address */
async function copyIn(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  // The ending keeps their ids apart from the page's own.
  const source = (await response.text()).replace(/( id="|href="#|url\(#)[\w-]+/g, "$&-art");
  const drawings = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  drawings.querySelector("title")?.remove();
  document.body.append(html("div", { class: "visually-hidden", "aria-hidden": true }, drawings));
}

/**
 * Starts to fetch the drawings. `mount` awaits what this returns, which tries again if need be.
 * @param {string | URL} address
 */
export function fetchArt(address) {
  const first = copyIn(address);
  first.catch(() => {});
  return () => first.catch(() => copyIn(address));
}

/**
 * @param {string} name its id in the file
 * @param {Record<string, unknown>} [attributes]
 */
export const art = (name, attributes) => svg("use", { href: `#${name}-art`, ...attributes });
