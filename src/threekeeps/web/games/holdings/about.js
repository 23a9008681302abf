/** Two Holdings on the home page. */

export const motto = "Cut the land.";
export const kind = "A tile-laying war for two";
export const blurb =
  "Grow your land in the fog and muster soldiers. Find the neck of the enemy’s holding, cut it, and the whole limb is yours.";
export const editions = [1, 2];
export const seatColours = ["#9ccaff", "#ffb98a"];
