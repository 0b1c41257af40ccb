// What the small pages share.
import { t } from "../kit/words.js";

/**
 * An element that the page's template is known to hold.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const find = (selector, within = document) =>
  /** @type {T} */ (within.querySelector(selector));

/** @param {unknown} problem */
export const messageOf = (problem) =>
  problem instanceof Error ? problem.message : String(problem);

/**
 * Holds a button down while its work leads to another page, so that a second tap does nothing.
 * @param {HTMLElement} button
 * @param {HTMLElement} alert where a refusal is shown
 * @param {() => Promise<string>} work gives the address to go to
 */
export async function departWith(button, alert, work) {
  if (button.hasAttribute("aria-busy")) return;
  const release = () => button.removeAttribute("aria-busy");
  button.setAttribute("aria-busy", "true");
  alert.textContent = "";
  try {
    location.assign(await work());
    addEventListener("pageshow", release, { once: true }); // the Back button may revive this page
  } catch (problem) {
    alert.textContent = messageOf(problem);
    release();
  }
}

/**
 * How far a link that is `local_only` works. In a container the server cannot find its own network address.
 * @param {string} url
 */
export function reach(url) {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname)
    ? t("link-this-computer")
    : t("link-this-network");
}
