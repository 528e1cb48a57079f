/**
 * Whether the last of these tilts, and no earlier one, drops red and not blue. It moves a cell at a
 * time and shares nothing with the crate, so that it can judge the crate's paths.
 * @param {string} input a Marble Escape case as the judge gives it
 * @param {string} path of L, R, U and D
 */
export function wins(input, path) {
  const [, width, ...rows] = input.trim().split(/\s+/);
  const cells = rows.join("");
  /** @type {Record<string, number>} */
  const strides = { L: -1, R: 1, U: -Number(width), D: Number(width) };
  const hole = cells.indexOf("O");
  let red = cells.indexOf("R");
  let blue = cells.indexOf("B");

  for (const tilt of path) {
    if (red === hole || blue === hole) return false;
    const advance = (/** @type {number} */ marble, /** @type {number} */ other) => {
      const next = marble + (strides[tilt] ?? 0);
      const blocked = cells[next] === "#" || (next === other && next !== hole);
      return marble === hole || blocked ? marble : next;
    };
    for (let moves = 0; moves < cells.length; moves++) {
      red = advance(red, blue);
      blue = advance(blue, red);
    }
  }
  return red === hole && blue !== hole;
}
