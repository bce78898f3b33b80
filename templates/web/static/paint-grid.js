// What a stroke does to a grid of marks. Each function returns a new grid. A square is [row, column].

export const sizeOf = (grid) => [grid.length, grid[0]?.length ?? 0];
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const opposite = (grid, [row, column]) => [grid.length - 1 - row, grid[0].length - 1 - column];

/** Without `from`. Each step is along an edge, so that a quick drag leaves no gap and no join at a corner. */
export function line(from, to) {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const squares = [];
  for (let [rows, columns] = [0, 0]; rows < Math.abs(down) || columns < Math.abs(across); ) {
    if ((rows + 0.5) * Math.abs(across) < (columns + 0.5) * Math.abs(down)) rows += 1;
    else columns += 1;
    squares.push([from[0] + rows * Math.sign(down), from[1] + columns * Math.sign(across)]);
  }
  return squares;
}

export function around([row, column]) {
  return [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [row + down, column + across]));
}

export function beside([row, column]) {
  return [
    [row - 1, column],
    [row, column + 1],
    [row + 1, column],
    [row, column - 1],
  ];
}

/** The squares with the same mark that are joined to this one, edge to edge. */
export function patch(grid, first) {
  const mark = grid[first[0]][first[1]];
  const found = new Map([[String(first), first]]);
  for (const square of found.values()) {
    for (const next of beside(square)) if (grid[next[0]]?.[next[1]] === mark) found.set(String(next), next);
  }
  return [...found.values()];
}

/** Squares that are off the grid are passed over. */
export function painted(grid, squares, brush, { mirror, blank }) {
  const inside = squares.filter(([row, column]) => grid[row]?.[column] !== undefined);
  const targets = brush.once ? inside.slice(-1) : inside;
  const twin = mirror && (brush.once ? brush.twin : brush.mark);
  const moved = brush.once && targets.length ? [brush.mark, twin] : [];
  const next = grid.map((marks) => marks.map((mark) => (moved.includes(mark) ? blank : mark)));
  if (twin) for (const [row, column] of targets.map((square) => opposite(grid, square))) next[row][column] = twin;
  for (const [row, column] of targets) next[row][column] = brush.mark;
  return next;
}

/** At the right and the bottom; or with the mirror, on all sides alike, so that a fair map stays fair. */
export function resized(grid, size, { mirror, blank }) {
  const [top, left] = sizeOf(grid).map((old, axis) => (mirror ? Math.trunc((size[axis] - old) / 2) : 0));
  return Array.from({ length: size[0] }, (_, row) =>
    Array.from({ length: size[1] }, (_, column) => grid[row - top]?.[column - left] ?? blank),
  );
}
