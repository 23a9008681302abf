/** Small pieces of English that the screens share. */

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/**
 * "a, b and c".
 * @param {string[]} items
 */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/**
 * "25 Dec 2026".
 * @param {string} date As YYYY-MM-DD, with or without a time.
 */
export const dayName = (date) =>
  new Date(date).toLocaleDateString("en-GB", {
    day: "numeric",
    month: "short",
    year: "numeric",
    timeZone: "UTC",
  });

/**
 * Typed text as it looks: without invisible characters, and with single spaces.
 * @param {string} text
 */
export const visible = (text) =>
  text
    .normalize("NFKC")
    .replace(/[\s\u2800]+/g, " ")
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}]/gu, "")
    .replace(/ +/g, " ")
    .trim();

/**
 * The seed that someone means by typing this, so that "Raven " and "raven" are one. A link's seed is used as it is.
 * @param {string} text
 */
export const typedSeed = (text) => visible(text).toLowerCase();
