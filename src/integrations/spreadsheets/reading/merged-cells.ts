import { LIMITS } from '../../../platform/limits.js';
import { columnIndex, tooMany } from './grid.js';

/** A cell that covers several rows, such as a victor beside their victims. Zero-based. */
export interface MergedCell {
  readonly column: number;
  readonly top: number;
  readonly bottom: number;
}

const DOWNWARD = /<(?:\w+:)?mergeCell ref="([A-Z]{1,3})(\d+):\1(\d+)"/g;

/** Lists the merged cells of each worksheet in order, since read-excel-file does not. */
export function findMergedCells(parts: ReadonlyMap<string, Buffer>): MergedCell[][] {
  const tags = (path: string, tag: RegExp): string[] =>
    parts.get(path)?.toString().match(tag) ?? [];
  const paths = new Map(
    tags('xl/_rels/workbook.xml.rels', /<Relationship\s[^<>]*/g).map((tag) => [
      / Id="([^"]*)/.exec(tag)?.[1],
      `xl/${/ Target="(?:\/xl\/)?([^"]*)/.exec(tag)?.[1]}`,
    ]),
  );
  const byPart = new Map([...parts].map(([path, part]) => [path, parseMergedCells(part)]));
  return tags('xl/workbook.xml', /<(?:\w+:)?sheet\s[^<>]*/g).map(
    (tag) => byPart.get(paths.get(/:id="([^"]*)/.exec(tag)?.[1]) ?? '') ?? [],
  );
}

function parseMergedCells(part: Buffer): MergedCell[] {
  const start = part.indexOf('mergeCells');
  const xml = start < 0 ? '' : part.toString('latin1', start);
  return [...xml.matchAll(DOWNWARD)].map(([, letters = '', top, bottom]) => ({
    column: columnIndex(letters),
    top: Number(top) - 1,
    bottom: Number(bottom) - 1,
  }));
}

/** Copies a merged cell's text to each non-empty row that the cell covers. */
export function fillMergedCells(
  rows: readonly (string[] | undefined)[],
  merges: readonly MergedCell[],
): void {
  let covered = 0;
  for (const { column, top, bottom } of merges) {
    const text = rows[top]?.[column];
    if (!text) continue;
    const below = rows.slice(top + 1, bottom + 1);
    covered += below.length;
    if (covered > LIMITS.importCells) throw tooMany('cells');
    for (const row of below) if (row) row[column] = text;
  }
}
