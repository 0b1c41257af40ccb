/**
 * "1 tile", "3 tiles".
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * "Ann, Ben and Cy".
 * @param {string[]} words
 */
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);
