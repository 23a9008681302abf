/** Small pieces of English that the screens share. */

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/**
 * "a, b and c".
 * @param {string[]} items
 */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);
