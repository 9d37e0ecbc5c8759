import { FORMULA_ERROR, PLACEHOLDER, tidySpaces } from './cell-text.js';
import { isDitto } from './ditto-marks.js';

// A source often has commas, brackets or an address, so it is not read as a name is.

const SOURCE = /(?:\\[\\;]|[^;\r\n])+/g;

/** The last `;` keeps a lone source such as `?` from being read as a blank or a ditto mark. */
export function joinSources(sources: readonly string[]): string {
  const list = sources.map((source) => source.replace(/[\\;]/g, '\\$&')).join('; ');
  return PLACEHOLDER.test(list) || FORMULA_ERROR.test(list) || isDitto(list) ? `${list};` : list;
}

/** Parts a cell at semicolons and line breaks. A backslash keeps a `;` within a source. */
export function splitSources(cell: string): string[] {
  if (PLACEHOLDER.test(tidySpaces(cell))) return [];
  return (cell.match(SOURCE) ?? [])
    .map((source) =>
      source
        .replace(/\\([\\;])/g, '$1')
        .replaceAll('\t', ' ')
        .trim(),
    )
    .filter(Boolean);
}
