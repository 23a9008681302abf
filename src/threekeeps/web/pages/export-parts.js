/** Cutting an export that is larger than a server takes into files that it does take. */

/** @param {unknown} value */
const bytesOf = (value) => new Blob([JSON.stringify(value)]).size;

/**
 * The file itself if it fits, or is no export. Otherwise files that share out its games, in order.
 * @param {any} file
 * @param {number} mostBytes
 * @returns {unknown[]}
 */
export function inParts(file, mostBytes) {
  if (!Array.isArray(file?.games) || bytesOf(file) <= mostBytes) return [file];
  const head = { kind: file.kind, format: file.format };
  const room = mostBytes - bytesOf({ ...head, games: [] });
  /** @type {unknown[][]} */
  const parts = [];
  let left = 0;
  for (const game of file.games) {
    const size = bytesOf(game) + 1;
    if (size > left) {
      parts.push([]);
      left = room;
    }
    parts[parts.length - 1].push(game);
    left -= size;
  }
  return parts.map((games) => ({ ...head, games }));
}
