import { FIELDS, wholeNameOf, type Field } from './indexing/lexemes.js';
import { wordsAsked } from './text/words.js';

const NAMES = ['name', 'alias'] as const;
const TEXTS = ['body', 'description'] as const;

/** What a search asks of a document, as tsqueries. */
export interface Criteria {
  /** What every hit matches. `prefix` goes before each lexeme, as it does in the index. */
  matching(prefix: string): string;
  /** From the best match down. A hit's rank is the first that it meets. */
  readonly tiers: readonly string[];
  /** Any of the words in a text, to tell how often they come. */
  readonly mentions: string;
}

/** One word of a query, and the ways in which a document may have it. */
interface Term {
  readonly word: string;
  readonly isPrefix: boolean;
  readonly respellings?: readonly string[];
}

/**
 * Every word as typed. Only the last may be unfinished, since the index can skip through a common
 * word's documents but must read all of a prefix's.
 */
export function asTyped(q: string): Criteria {
  const words = wordsAsked(q);
  return criteriaOf(
    q,
    words.map((word, index) => ({ word, isPrefix: index === words.length - 1 })),
  );
}

/** Any word may be unfinished, or stand for one of its `respellings` in a name. */
export function forgiving(
  q: string,
  respellings: ReadonlyMap<string, readonly string[]>,
): Criteria {
  return criteriaOf(
    q,
    wordsAsked(q).map((word) => ({ word, isPrefix: true, respellings: respellings.get(word) })),
  );
}

function criteriaOf(q: string, terms: readonly Term[]): Criteria {
  const whole = [{ word: wholeNameOf(q), isPrefix: false }];
  const finished = terms.map((term) => ({ ...term, isPrefix: false }));
  return {
    matching: (prefix) =>
      anyOf([
        allIn(['wholeName', 'wholeAlias'], whole, prefix),
        allIn([...NAMES, ...TEXTS], terms, prefix),
      ]),
    tiers: [
      allIn(['wholeName'], whole),
      allIn(['name'], finished),
      allIn(['name'], terms),
      allIn(['wholeAlias'], whole),
      allIn(NAMES, finished),
      allIn(NAMES, terms),
      allIn([...NAMES, 'body'], finished),
      allIn([...NAMES, 'body'], terms),
      allIn([...NAMES, ...TEXTS], finished),
    ].filter(Boolean),
    mentions: anyOf([...terms, ...whole].map((term) => allIn(TEXTS, [term]))),
  };
}

/** Each term in one of the fields. Words are letters and digits, so none reads as an operator. */
function allIn(fields: readonly Field[], terms: readonly Term[], prefix = ''): string {
  const spellings = ({ word, isPrefix, respellings = [] }: Term, field: Field): string[] => {
    const lexeme = (spelling: string): string => `'${prefix}${FIELDS[field]}${spelling}'`;
    const isName = field === 'name' || field === 'alias';
    return [lexeme(word) + (isPrefix ? ':*' : ''), ...(isName ? respellings.map(lexeme) : [])];
  };
  return terms.map((term) => anyOf(fields.flatMap((field) => spellings(term, field)))).join(' & ');
}

function anyOf(queries: readonly string[]): string {
  return `(${queries.filter(Boolean).join(' | ')})`;
}
