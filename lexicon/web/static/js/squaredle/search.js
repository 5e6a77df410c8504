// Walking a board. A board is a list of rows, and a path a list of `[row, col]` cells.

export const GAP = "_";

export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

export const touches = (a, b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])) === 1;

export const letterAt = (board, [row, col]) => [...board[row]][col];

export const spelled = (board, path) => path.map((cell) => letterAt(board, cell)).join("");

export function cellsOf(board) {
  const cells = board.flatMap((letters, row) => [...letters].map((_, col) => [row, col]));
  return cells.filter((cell) => letterAt(board, cell) !== GAP);
}

/** Every path that a depth-first search tries, as `{ path, text }`. It goes deeper only if `leadsOn(text)`. */
export function* search(board, leadsOn) {
  const cells = cellsOf(board);
  const neighbours = new Map(cells.map((cell) => [cell, cells.filter((other) => touches(cell, other))]));
  function* extend(path, text, choices) {
    for (const cell of choices.filter((choice) => !path.includes(choice))) {
      const step = { path: [...path, cell], text: text + letterAt(board, cell) };
      yield step;
      if (leadsOn(step.text)) yield* extend(step.path, step.text, neighbours.get(cell));
    }
  }
  yield* extend([], "", cells);
}

/** One path that spells the text. A board of one letter has too many to try, so the search is bounded. */
export function pathOf(board, wanted) {
  let steps = 0;
  for (const { path, text } of search(board, (start) => wanted.startsWith(start))) {
    if (text === wanted) return path;
    if (++steps > 100_000) break;
  }
  return null;
}
