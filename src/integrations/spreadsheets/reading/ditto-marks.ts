const DITTO =
  /^(?:([-–—]?) ?(?:["“”„″〃]|''|,,) ?\1|(?:ditto|idem|ibid|(?:same )?as above)\.?|do\.)$/i;

/** Whether a cell says that it repeats the one above. */
export function isDitto(cell: string): boolean {
  return DITTO.test(cell.trim());
}

/**
 * Whether the quotation marks of a CSV file are ditto marks that were not escaped, as in a pasted
 * table: each is a cell by itself, in a row with as many cells as the rows without one.
 */
export function hasBareDittoMarks(text: string, delimiter: string): boolean {
  if (!text.includes('"')) return false;
  let plainWidth = 0;
  const dittoWidths = new Set<number>();
  for (const [line] of text.matchAll(/[^\r\n]+/g)) {
    const cells = line.split(delimiter);
    if (!line.includes('"')) plainWidth = Math.max(plainWidth, cells.length);
    else if (cells.some((cell) => cell.includes('"') && cell.trim() !== '"')) return false;
    else dittoWidths.add(cells.length);
  }
  return plainWidth > 1 && [...dittoWidths].every((width) => width === plainWidth);
}

/** Whether a cell is what stood between two bare ditto marks, which CSV takes for a pair of quotes. */
export function isBetweenDittoMarks(cell: string): boolean {
  return /^(?:[,;\t]|\r?\n)/.test(cell) && /[,;\t]$/.test(cell) && cell.includes('\n');
}
