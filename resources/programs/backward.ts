const JUMPS = [[-2, -1], [-2, 1], [-1, -2], [-1, 2],
               [1, -2], [1, 2], [2, -1], [2, 1]];

function knightProbability(n: number, k: number,
    row: number, column: number): number {
  const table = (value: number): number[][] =>
    Array.from({length: n}, () => Array(n).fill(value));
  let before = table(1); //@seed
  for (let move = 0; move < k; move++) {
    const after = table(0);
    for (let r = 0; r < n; r++) {
      for (let c = 0; c < n; c++) {
        let total = 0;
        for (const [dr, dc] of JUMPS) {
          const y = r + dr, x = c + dc;
          if (y >= 0 && y < n && x >= 0 && x < n) //@fall
            total += before[y][x]; //@read
        }
        after[r][c] = total / 8; //@write
      }
    }
    before = after; //@swap
  }
  return before[row][column]; //@answer
}
