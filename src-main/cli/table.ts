export type Row = readonly (string | number)[];

/** The first column is text and stands to the left. The rest are figures. */
export function table(rows: readonly Row[]): string {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => String(row[column] ?? '').length));
  const pad = (cell: string | number, column: number): string =>
    column === 0 ? String(cell).padEnd(widthOf(0)) : String(cell).padStart(widthOf(column));
  return rows.map((row) => row.map(pad).join('  ')).join('\n');
}
