const JUMPS = [[-2, -1], [-2, 1], [-1, -2], [-1, 2],
               [1, -2], [1, 2], [2, -1], [2, 1]];

function knightProbability(n: number, k: number,
    row: number, column: number): number {
  const memo = new Map<string, number>(); //@memo

  function survive(m: number,
      r: number, c: number): number {
    if (r < 0 || r >= n || c < 0 || c >= n)
      return 0; //@fall
    if (m === 0)
      return 1; //@base
    const key = [m, r, c].join(); //@memo
    if (memo.has(key)) //@memo
      return memo.get(key)!; //@hit
    let total = 0;
    for (const [dr, dc] of JUMPS) //@call
      total += survive(m - 1, r + dr, c + dc); //@call
    memo.set(key, total / 8); //@store
    return total / 8; //@return
  }

  return survive(k, row, column);
}
