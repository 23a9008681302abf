/** For each kind, pace and quirk: a small night that holds, and a tip. The server plays them. */

/** @import {Creature, Piece} from "./wire.d.ts" */

/** @type {(kind: Creature["kind"], at: string, traits?: Partial<Creature>) => Creature} */
const creature = (kind, at, traits) => ({ kind, at, pace: "normal", ...traits });

/** @type {(kind: string, at: string) => Piece} */
const piece = (kind, at) => ({ kind, at });

/** @type {Record<string, {creatures: Creature[], pieces: Piece[], tip: string}>} */
export const EXAMPLES = {
  seeker: {
    creatures: [creature("seeker", "b1"), creature("seeker", "e9")],
    pieces: [piece("pit", "d4"), piece("wall", "e7")],
    tip: "It zigzags, and walks round a wall. Once it is in line with the Heart, one wall stops it.",
  },
  flanker: {
    creatures: [creature("flanker", "a2"), creature("flanker", "i1")],
    pieces: [piece("wall", "e3")],
    tip: "Flankers meet in the Heart’s column, where one piece may stop several.",
  },
  charger: {
    creatures: [creature("charger", "e1", { heading: "south" })],
    pieces: [piece("wall", "e3")],
    tip: "It does not look for the Heart. Check that your own pieces do not turn it there.",
  },
  moth: {
    creatures: [creature("moth", "a1"), creature("moth", "i8")],
    pieces: [piece("lantern", "c7")],
    tip: "One lantern holds every moth, so long as none crosses the Heart on its way.",
  },
  mimic: {
    creatures: [creature("flanker", "a2"), creature("mimic", "b8")],
    pieces: [piece("pit", "e3"), piece("pit", "f7")],
    tip: "B copies A until A is gone. Whatever you do to the leader, you also do to the mimic.",
  },
  fast: {
    creatures: [creature("flanker", "a1", { pace: "fast" }), creature("flanker", "i1")],
    pieces: [piece("wall", "e3")],
    tip: "A bolt marks it. It is often the first to reach a pit or a decoy.",
  },
  slow: {
    creatures: [creature("seeker", "a1", { pace: "slow" }), creature("flanker", "i1")],
    pieces: [piece("wall", "e3")],
    tip: "A ball and chain marks it. It takes six steps all night, so a detour may be enough.",
  },
  dusk: {
    creatures: [creature("seeker", "d1", { quirk: "dusk" }), creature("flanker", "i1", { quirk: "dusk" })],
    pieces: [piece("lantern", "e3")],
    tip: "A crescent marks it. To a dusk creature, a lantern is a wall three tiles wide.",
  },
  breaker: {
    creatures: [
      creature("seeker", "a5", { quirk: "breaker" }),
      creature("seeker", "i5", { quirk: "breaker" }),
    ],
    pieces: [piece("wall", "b5"), piece("wall", "c5"), piece("lantern", "g5")],
    tip: "A maul marks it. A second wall stops it, and so does a lantern.",
  },
};
