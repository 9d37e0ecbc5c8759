import type { ImportProblem } from '../../../core/api/problems/import-problem.dto.js';
import { fileProblem, quote, toWords } from '../../import-export/file-problems.js';
import type { SpreadsheetType } from '../../import-export/import-export.dto.js';
import type { Column } from '../cell-kinds.js';
import { COLUMNS, listColumns, requiredColumns } from '../columns.js';
import { columnLetters, HEAD_LINES, isFilled, type Line } from './grid.js';
import { headerKey, shownHeader } from './header-key.js';
import { badMap, parseMap } from './parse-map.js';
import { findPolarity, type Polarity } from './secrecy-headers.js';

const IGNORE = 'ignore';
const SECRET_NOTES = new Set(COLUMNS.characters.storytellerNotes.synonyms.map(headerKey));
const PUBLIC_TEXTS = ['biography', 'notes', 'body', 'description'];

/** When two headers mean the same column, the lower rank wins. */
const RANKS = { mapped: 0, own: 1, synonym: 2, presumed: 3 } as const;
const IGNORED: Meaning = { name: IGNORE, rank: RANKS.mapped };

interface Meaning {
  readonly name: string;
  readonly rank: number;
  readonly polarity?: Polarity | null;
}

type Candidate = Meaning & { readonly index: number; readonly cell: string };

/** A column that the file has, with the file's own header. */
export interface PlacedColumn extends Column {
  readonly name: string;
  readonly index: number;
  readonly header: string;
  /** For a column about secrecy that may hold a yes or a no. */
  readonly polarity?: Polarity | null;
  /** True if only its wording suggests that the column is about secrecy. */
  readonly isPresumed: boolean;
}

/** Matches a file's headers to the columns of one type of spreadsheet, with the request's `map`. */
export class HeaderMatcher {
  private readonly meanings = new Map<string, Meaning>();
  private readonly mappings = new Map<string, Meaning>();
  private readonly mapped: string[] = [];
  /** The visibility columns, by each key for the part of a row that they hide. The whole row's is empty. */
  private readonly secrecyColumns = new Map<string, string>();

  constructor(
    readonly type: SpreadsheetType,
    map = '',
  ) {
    const columns = new Map(listColumns(type));
    for (const [name, { holds, of, synonyms = [] }] of columns) {
      for (const one of synonyms) this.meanings.set(headerKey(one), { name, rank: RANKS.synonym });
      this.meanings.set(headerKey(name), { name, rank: RANKS.own });
      if (holds !== 'visibility') continue;
      const parts = of ? [of, ...(columns.get(of)?.synonyms ?? [])] : [''];
      for (const part of parts) this.secrecyColumns.set(headerKey(part), name);
    }
    for (const [header, target] of parseMap(map)) this.addMapping(header, target);
  }

  /** Finds the first line with the most known headers, and all mapped ones if any line has them. */
  findHeaderLine(lines: readonly Line[]): { line?: Line; known: number; hasRequired: boolean } {
    let best = { line: lines[0], known: 0, hasRequired: false };
    const first = lines.slice(0, HEAD_LINES);
    const fitting = first.filter((line) => this.findUnheaded(line) === undefined);
    for (const line of fitting.length > 0 ? fitting : first) {
      // A row of data may hold "public" or "secret", so presumed meanings do not count.
      const meanings = line.cells.flatMap((cell) => this.findMeaning(cell) ?? []);
      const names = new Set(meanings.flatMap((one) => (one.rank < RANKS.presumed ? one.name : [])));
      const hasRequired = requiredColumns(this.type).every((name) => names.has(name));
      if (names.size > best.known) best = { line, known: names.size, hasRequired };
    }
    return best;
  }

  /**
   * Finds the columns that the file has. Of two with one meaning, one is read and the other gets a
   * warning, but every column about secrecy is read.
   */
  locateColumns(head: Line, warnings: ImportProblem[]): PlacedColumn[] {
    const { number, cells } = head;
    const found = `The headers are ${cells.filter(isFilled).slice(0, 30).map(quote).join(', ')}.`;
    const absent = this.findUnheaded(head);
    if (absent !== undefined) {
      const detail = `The map names ${quote(absent)}, but no column is headed so. ${found}`;
      throw fileProblem('missing-column', detail, number, absent);
    }
    const candidates = this.listCandidates(cells);
    const chosen = new Map<string, Candidate>();
    const aboutSecrecy = new Set(this.secrecyColumns.values());
    for (const candidate of candidates.filter(({ name }) => !aboutSecrecy.has(name))) {
      const first = chosen.get(candidate.name) ?? candidate;
      chosen.set(first.name, first);
      if (first === candidate) continue;
      const column = shownHeader(candidate.cell);
      const both = [first, candidate].map(
        (one) => `${columnLetters(one.index)} (${quote(one.cell)})`,
      );
      const clash = `Columns ${both.join(' and ')} both mean ${toWords(candidate.name)}.`;
      if (first.rank === candidate.rank) {
        const detail = `${clash} Rename or remove one, or choose one with map.`;
        throw fileProblem('duplicate-column', detail, number, column);
      }
      if (first.rank === RANKS.mapped) continue;
      const detail = `${clash} Only ${columnLetters(first.index)} is read.`;
      warnings.push({ row: number, column, severity: 'warning', code: 'duplicate-column', detail });
    }
    return listColumns(this.type).flatMap(([name, column]) => {
      const read = candidates
        .filter((one) => one.name === name && (aboutSecrecy.has(name) || one === chosen.get(name)))
        .map(({ index, cell, polarity, rank }) => {
          const isPresumed = rank === RANKS.presumed;
          return { ...column, name, index, header: shownHeader(cell), polarity, isPresumed };
        });
      if (read.length > 0 || !column.required) return read;
      const detail = `A file of ${this.type} needs a column headed "${name}". ${found} Rename one, or name it with map=Header:${name}.`;
      throw fileProblem('missing-column', detail, number, name);
    });
  }

  /** The column that each header would be read as: `ignore` if a better one has its meaning, or null. */
  guessColumns(cells: readonly string[]): (string | null)[] {
    const guesses: (string | null)[] = cells.map(() => null);
    const aboutSecrecy = new Set(this.secrecyColumns.values());
    for (const { name, index } of this.listCandidates(cells)) {
      guesses[index] = guesses.includes(name) && !aboutSecrecy.has(name) ? IGNORE : name;
    }
    return guesses;
  }

  /** Whether the header is that of a column, or is mapped. */
  knows(header: string): boolean {
    return this.findMeaning(header) !== undefined;
  }

  isIgnored(header: string): boolean {
    return this.findMeaning(header) === IGNORED;
  }

  /** Finds a header that the map names and the line lacks. */
  private findUnheaded({ cells }: Line): string | undefined {
    const keys = new Set(this.mapped.length > 0 ? cells.map(headerKey) : []);
    return this.mapped.find((header) => !keys.has(headerKey(header)));
  }

  /** Gives the headers that mean a column, the best first. */
  private listCandidates(cells: readonly string[]): Candidate[] {
    const candidates = cells
      .flatMap((cell, index) => {
        const meaning = this.findMeaning(cell);
        return meaning && meaning.name !== IGNORE ? { ...meaning, index, cell } : [];
      })
      .sort((one, other) => one.rank - other.rank);
    // In a file of groups with the headers "Name" and "Clan", the name is the member's.
    const count = (name: string): number => candidates.filter((one) => one.name === name).length;
    if (this.type !== 'groups' || count('name') < 2 || count('members') > 0) return candidates;
    return candidates.map((one) =>
      one.name === 'name' && one.rank === RANKS.own ? { ...one, name: 'members' } : one,
    );
  }

  private findMeaning(header: string): Meaning | undefined {
    const key = headerKey(header);
    return this.mappings.get(key) ?? this.findOwnMeaning(key);
  }

  private findOwnMeaning(key: string): Meaning | undefined {
    return this.meanings.get(key) ?? this.presumeSecrecy(key);
  }

  /** Understands headers such as "Private" and "Victor hidden". */
  private presumeSecrecy(key: string): Meaning | undefined {
    for (const [part, name] of this.secrecyColumns) {
      const rest = key.startsWith(part) ? key.slice(part.length) : removeSuffix(key, part);
      const polarity = rest === undefined ? undefined : findPolarity(rest);
      if (polarity !== undefined) return { name, rank: RANKS.presumed, polarity };
    }
    return undefined;
  }

  private addMapping(header: string, target: string): void {
    if (this.mapped.some((other) => headerKey(other) === headerKey(header))) {
      throw badMap(`${quote(header)} is mapped twice.`);
    }
    const meaning = headerKey(target) === IGNORE ? IGNORED : this.findOwnMeaning(headerKey(target));
    if (!meaning) {
      const names = [...listColumns(this.type).map(([one]) => toWords(one)), 'private', 'public'];
      throw badMap(`${quote(target)} is not one of ${[...names, IGNORE].join(', ')}.`);
    }
    const { name } = meaning;
    if (SECRET_NOTES.has(headerKey(header)) && PUBLIC_TEXTS.includes(name)) {
      throw badMap(
        `${quote(header)} holds secrets, and whoever sees a row reads its ${name}. Map it to ignore, or rename the column.`,
      );
    }
    // "Secret:visibility" leaves a yes under "Secret" with its meaning.
    const polarity = meaning.polarity ?? this.presumeSecrecy(headerKey(header))?.polarity;
    this.mapped.push(header);
    this.mappings.set(headerKey(header), { name, rank: RANKS.mapped, polarity });
  }
}

function removeSuffix(text: string, suffix: string): string | undefined {
  return text.endsWith(suffix) ? text.slice(0, -suffix.length) : undefined;
}
