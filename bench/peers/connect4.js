// The least Connect 4 that the peers need: 42 cells, row by row, holding 0, 1 or 2.

/** Drops a disc and returns its cell, or -1 if the column is full or does not exist. */
export function drop(cells, column, disc) {
  for (let cell = 35 + column; column >= 0 && column < 7 && cell >= 0; cell -= 7) {
    if (cells[cell] !== 0) continue;
    cells[cell] = disc;
    return cell;
  }
  return -1;
}

export function endsGame(cells, cell) {
  const run = (down, across) => {
    let length = 0;
    for (
      let [row, col] = [Math.floor(cell / 7) + down, (cell % 7) + across];
      col >= 0 && col < 7 && cells[row * 7 + col] === cells[cell];
      row += down, col += across
    )
      length++;
    return length;
  };
  const directions = [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, -1],
  ];
  return (
    directions.some(([down, across]) => run(down, across) + run(-down, -across) >= 3) ||
    [0, 1, 2, 3, 4, 5, 6].every((top) => cells[top] !== 0)
  );
}
