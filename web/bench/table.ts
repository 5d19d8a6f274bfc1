/** The first column is set to the left, and the others to the right. */
export function printTable(title: string, rows: readonly (readonly (string | number)[])[]): void {
  const width = (column: number): number => Math.max(...rows.map((row) => String(row[column]).length));
  console.log(`\n${title}`);
  for (const row of rows) {
    const cells = row.map((cell, at) => String(cell)[at === 0 ? "padEnd" : "padStart"](width(at)));
    console.log(cells.join("  "));
  }
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
