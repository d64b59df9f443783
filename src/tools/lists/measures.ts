/** The cells of a column that hold something. */
export function cellsIn(rows: string[][], column: number): string[] {
  return rows.map((row) => row[column] ?? '').filter((cell) => cell.trim());
}

export function mostly<Value>(values: Value[], test: (value: Value) => boolean): boolean {
  return values.filter(test).length * 2 > values.length;
}

/** 1 if no two cells are the same, and near 0 if all are. */
export function variety(cells: string[]): number {
  return new Set(cells.map((cell) => cell.toUpperCase())).size / cells.length;
}

/** In any script. */
export function hasLetter(cell: string): boolean {
  return /[A-Za-z]/.test(cell) || (/[^ -~]/.test(cell) && /\p{L}/u.test(cell));
}

/** The smaller of two that are as common, and 0 if there are none. */
export function commonest(numbers: number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort(([one, many], [other, more]) => more - many || one - other)[0]?.[0] ?? 0;
}
