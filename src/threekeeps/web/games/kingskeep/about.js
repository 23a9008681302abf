/** King's Keep on the home page. */

export const motto = "Take the throne.";
export const kind = "A deck-building siege for 2–6";
export const blurb =
  "Hire an army, fight inward through three rings of guards and topple the King. Then hold his throne against everyone else.";
export const editions = [1, 2];
/** The banners' colours, with the dark ones lightened. */
export const seatColours = ["#f0bf45", "#3cc4a2", "#b08ae6", "#ee7f2d", "#f1ece0", "#ea6fae"];
