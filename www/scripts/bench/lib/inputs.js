// Seeded puzzle texts. They owe nothing to the crate's generators, so tuning cannot lean on those.

/** @typedef {(bound: number) => number} Random a whole number below the bound */

/**
 * @param {number} seed
 * @returns {Random}
 */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/**
 * @template T
 * @param {number} length
 * @param {(index: number) => T} make
 */
export function times(length, make) {
  return Array.from({ length }, (_, index) => make(index));
}

/**
 * A square Marble Escape board, with the marbles and the hole on floor cells picked at random.
 * @param {Random} random
 * @param {number} size
 * @param {(row: number, column: number) => string} inner the cell inside the border
 */
export function escapeBoard(random, size, inner) {
  const isBorder = (/** @type {number} */ index) => index === 0 || index === size - 1;
  const rows = times(size, (row) =>
    times(size, (column) => (isBorder(row) || isBorder(column) ? "#" : inner(row, column))),
  );
  const cells = [...rows.map((row) => row.join("")).join("\n")];
  for (const piece of "RBO") {
    while (!cells.includes(piece)) {
      const index = random(cells.length);
      if (cells[index] === ".") cells[index] = piece;
    }
  }
  return `${size} ${size}\n${cells.join("")}\n`;
}

/**
 * A full Blizzard board with no run of four, and random casts.
 * @param {Random} random
 * @param {number} size
 * @param {number} castCount
 */
export function fullBlizzard(random, size, castCount) {
  /** @type {number[]} */
  const line = [];
  for (let marble = 1 + random(3); line.length < size * size; ) {
    line.push(...times(1 + random(3), () => marble));
    marble = 1 + ((marble + random(2)) % 3);
  }
  const casts = times(castCount, () => `${1 + random(4)} ${1 + random((size - 1) / 2)}`);
  return blizzardText(size, line, casts);
}

/**
 * Pairs nested like brackets, so that each wave brings the next two pairs together.
 * @param {number} size
 * @param {number} waves
 */
export function blizzardChain(size, waves) {
  const half = times(2 * waves, (index) => 1 + (Math.floor(index / 2) % 3));
  return blizzardText(size, [...half, ...half.toReversed()], ["1 0"]);
}

/**
 * @param {number} size
 * @param {number[]} line in snail order; what does not fit is left out
 * @param {string[]} casts
 */
function blizzardText(size, line, casts) {
  const cells = times(size * size, () => 0);
  const strides = [-1, size, 1, -size];
  let cell = (cells.length - 1) / 2;
  for (let leg = 0, placed = 0; cell > 0; leg++) {
    for (let left = 1 + Math.floor(leg / 2); left > 0 && cell > 0; left--) {
      cell += strides[leg % 4] ?? 0;
      cells[cell] = line[placed++] ?? 0;
    }
  }
  const rows = times(size, (row) => cells.slice(row * size, (row + 1) * size).join(" "));
  return [`${size} ${casts.length}`, ...rows, ...casts, ""].join("\n");
}
