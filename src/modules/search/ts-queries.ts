import { FIELD_LETTERS, toWholeName, type Field } from './indexing/lexemes.js';
import { listJoinedRuns, queryWords } from './text/words.js';

const NAMES = ['name', 'alias'] as const;
const TEXTS = ['body', 'description'] as const;
const ALL = [...NAMES, ...TEXTS, 'field'] as const;

/** The PostgreSQL tsqueries of one search. */
export interface TsQueries {
  /** The query that every hit matches, with `prefix` before each lexeme as in the index. */
  matching(prefix: string): string;
  /** From the best match down. A hit's tier is the first query that it matches. */
  readonly tiers: readonly string[];
  /** Matches any of the words in a body or description, to rank by their frequency. */
  readonly anyWord: string;
}

/** One word of a query, and how a document may match the word. */
interface Term {
  readonly word: string;
  readonly isPrefix: boolean;
  readonly respellings?: readonly string[];
  /** The word joined with its neighbours. */
  readonly joined?: readonly Term[];
}

/**
 * Without `respellings`, only the last word may be a prefix, since the index can skip through the
 * documents of a common word but must read every document of a prefix. With them, any word may be
 * a prefix, or match one of its respellings in a name.
 */
export function toTsQueries(q: string, respellings?: ReadonlyMap<string, string[]>): TsQueries {
  const words = queryWords(q);
  const runs = listJoinedRuns(words);
  const toTerms = (isPrefix: (index: number) => boolean): Term[] =>
    words.map((word, index) => ({
      word,
      isPrefix: isPrefix(index),
      respellings: respellings?.get(word),
      joined: runs
        .filter(({ first, last }) => first <= index && index <= last)
        .map((run) => ({ word: run.word, isPrefix: isPrefix(run.last) })),
    }));
  const terms = toTerms((index) => respellings !== undefined || index === words.length - 1);
  const whole = [{ word: toWholeName(q), isPrefix: false }];
  const finished = toTerms(() => false);
  return {
    matching: (prefix) =>
      anyOf([allIn(['wholeName', 'wholeAlias'], whole, prefix), allIn(ALL, terms, prefix)]),
    tiers: [
      allIn(['wholeName'], whole),
      allIn(['name'], finished),
      allIn(['name'], terms),
      allIn(['wholeAlias'], whole),
      allIn(NAMES, finished),
      allIn(NAMES, terms),
      allIn([...NAMES, 'body'], finished),
      allIn([...NAMES, 'body'], terms),
      allIn(ALL, finished),
    ].filter(Boolean),
    anyWord: anyOf([...terms, ...whole].map((term) => allIn(TEXTS, [term]))),
  };
}

/** Requires each term in any field. Words are letters and digits, so none reads as an operator. */
function allIn(fields: readonly Field[], terms: readonly Term[], prefix = ''): string {
  const spellings = ({ word, isPrefix, respellings = [] }: Term, field: Field): string[] => {
    const lexeme = (spelling: string): string => `'${prefix}${FIELD_LETTERS[field]}${spelling}'`;
    const isName = field === 'name' || field === 'alias';
    return [lexeme(word) + (isPrefix ? ':*' : ''), ...(isName ? respellings.map(lexeme) : [])];
  };
  const inAnyField = (term: Term): string[] => fields.flatMap((field) => spellings(term, field));
  return terms.map((term) => anyOf([term, ...(term.joined ?? [])].flatMap(inAnyField))).join(' & ');
}

function anyOf(queries: readonly string[]): string {
  return `(${queries.filter(Boolean).join(' | ')})`;
}
