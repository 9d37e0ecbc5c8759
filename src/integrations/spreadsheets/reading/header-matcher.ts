import type { ImportProblem } from '../../../core/api/problems/import-problem.dto.js';
import { Problem } from '../../../core/api/problems/problem.js';
import { foldText } from '../../../domain/text/unicode.js';
import { LIMITS } from '../../../platform/limits.js';
import { fileProblem, quote } from '../../import-export/file-problems.js';
import type { SpreadsheetType } from '../../import-export/import-export.dto.js';
import { listColumns, requiredColumns, toHeader, type Column } from '../columns.js';
import { columnLetters, HEAD_LINES, isFilled, type Line } from './grid.js';

const IGNORE = 'ignore';
/** Suffixes that do not change what a header means. "(BC)" would, and so is not listed. */
const HARMLESS_SUFFIX = /\((?:s|es|optional|required|y\/n|yes\/no|deg|degrees|yyyy[-md]*)\)/g;
const ABOUT_SECRECY = /^(?:is)?(?:priva[tc]|secre[tc]|hid(?:e|den)|spoiler|gmonly|visib)/;

/** When two headers mean the same column, the lower rank wins. */
const RANKS = { mapped: 0, own: 1, synonym: 2 } as const;

interface Meaning {
  readonly name: string;
  readonly rank: number;
}

/** A column that the file has, with the file's own header. */
export interface PlacedColumn extends Column {
  readonly name: string;
  readonly index: number;
  readonly header: string;
}

export function headerKey(header: string): string {
  const text = foldText(header.slice(0, LIMITS.columnHeaderLength));
  return text.replace(HARMLESS_SUFFIX, '').replace(/[^\p{L}\p{N}]/gu, '') || text.trim();
}

export function shownHeader(header: string): string {
  return header.slice(0, LIMITS.columnHeaderLength).replaceAll('\0', '').trim().toWellFormed();
}

/** Matches a file's headers to the columns of one type of spreadsheet, with the request's `map`. */
export class HeaderMatcher {
  private readonly meanings = new Map<string, Meaning>();
  private readonly mapped: string[] = [];

  constructor(
    readonly type: SpreadsheetType,
    map = '',
  ) {
    for (const [name, { synonyms = [] }] of listColumns(type)) {
      for (const one of synonyms) this.meanings.set(headerKey(one), { name, rank: RANKS.synonym });
      this.meanings.set(headerKey(name), { name, rank: RANKS.own });
    }
    for (const [header, name] of this.parseMap(map)) {
      if (this.mapped.some((other) => headerKey(other) === headerKey(header))) {
        throw badMap(`${quote(header)} is mapped twice.`);
      }
      this.mapped.push(header);
      this.meanings.set(headerKey(header), { name, rank: RANKS.mapped });
    }
  }

  /** Finds the first line with the most known headers. The lines above it are titles. */
  findHeaderLine(lines: readonly Line[]): { line?: Line; known: number; hasRequired: boolean } {
    let best = { line: lines[0], known: 0, hasRequired: false };
    for (const line of lines.slice(0, HEAD_LINES)) {
      const names = new Set(line.cells.flatMap((cell) => this.findMeaning(cell)?.name ?? []));
      const hasRequired = requiredColumns(this.type).every((name) => names.has(name));
      if (names.size > best.known) best = { line, known: names.size, hasRequired };
    }
    return best;
  }

  /** Finds the columns that the file has. Adds a warning for each header that is not read. */
  locateColumns(head: Line, warnings: ImportProblem[]): PlacedColumn[] {
    const { number, cells } = head;
    const keys = cells.map(headerKey);
    const found = `The headers are ${cells.filter(isFilled).slice(0, 30).map(quote).join(', ')}.`;
    const absent = this.mapped.find((header) => !keys.includes(headerKey(header)));
    if (absent !== undefined) {
      const detail = `The map names ${quote(absent)}, but no column is headed so. ${found}`;
      throw fileProblem('missing-column', detail, number, absent);
    }
    const candidates = cells
      .flatMap((cell, index) => {
        const meaning = this.findMeaning(cell);
        return meaning && meaning.name !== IGNORE ? { ...meaning, index, cell } : [];
      })
      .sort((one, other) => one.rank - other.rank);
    const chosen = new Map<string, (typeof candidates)[number]>();
    for (const candidate of candidates) {
      const first = chosen.get(candidate.name) ?? candidate;
      chosen.set(first.name, first);
      if (first === candidate) continue;
      const column = shownHeader(candidate.cell);
      const both = [first, candidate].map(
        (one) => `${columnLetters(one.index)} (${quote(one.cell)})`,
      );
      const clash = `Columns ${both.join(' and ')} both mean ${toHeader(candidate.name)}.`;
      if (first.rank === candidate.rank) {
        const detail = `${clash} Rename or remove one, or choose one with map.`;
        throw fileProblem('duplicate-column', detail, number, column);
      }
      if (first.rank === RANKS.mapped) continue;
      const detail = `${clash} Only ${columnLetters(first.index)} is read.`;
      warnings.push({ row: number, column, severity: 'warning', code: 'duplicate-column', detail });
    }
    if (!chosen.has('visibility')) warnings.push(...this.warnOfSecrecyColumns(head));
    return listColumns(this.type).flatMap(([name, column]) => {
      const match = chosen.get(name);
      if (match) return { ...column, name, index: match.index, header: shownHeader(match.cell) };
      if (!column.required) return [];
      const detail = `A file of ${this.type} needs a column headed "${name}". ${found} Rename one, or name it with map=Header:${name}.`;
      throw fileProblem('missing-column', detail, number, name);
    });
  }

  /** Warns of ignored columns such as "Private", since the rows that they mark become public. */
  private warnOfSecrecyColumns({ number: row, cells }: Line): ImportProblem[] {
    return cells.flatMap((cell) => {
      if (this.findMeaning(cell) || !ABOUT_SECRECY.test(headerKey(cell))) return [];
      const detail = `${quote(cell)} is not read, and so hides nothing. To hide a row, write watchers or storyteller in a column headed "visibility".`;
      const column = shownHeader(cell);
      return { row, column, severity: 'warning', code: 'unread-secrets', detail };
    });
  }

  private findMeaning(header: string): Meaning | undefined {
    return this.meanings.get(headerKey(header));
  }

  /** A header may contain commas and colons. That is unambiguous, since no column's name does. */
  private parseMap(map: string): [header: string, name: string][] {
    const pairs: [string, string][] = [];
    let pending = '';
    for (const part of map.split(',')) {
      const [, header, target] = /^(.*):([^:]*)$/.exec(pending + part) ?? [];
      pending = header === undefined ? `${pending}${part},` : '';
      if (header === undefined || target === undefined) continue;
      const name = headerKey(target) === IGNORE ? IGNORE : this.findMeaning(target)?.name;
      if (!name) {
        const names = listColumns(this.type).map(([one]) => toHeader(one));
        throw badMap(`${quote(target)} is not one of ${[...names, IGNORE].join(', ')}.`);
      }
      pairs.push([header.trim(), name]);
    }
    if (/[^\s,]/.test(pending) || pairs.some(([header]) => !header)) {
      throw badMap('Write each pair as Header:column, like Source:teacher,Target:pupil.');
    }
    return pairs;
  }
}

function badMap(detail: string): Problem {
  return Problem.ofField('invalid-request', '/map', detail);
}
