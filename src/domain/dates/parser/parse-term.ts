import type { Qualifiers, Term } from '../parsed-date.js';
import { parsePeriod } from './parse-period.js';

/** A term's text, with its "c." and "?" removed and recorded as flags. */
export interface QualifiedText extends Qualifiers {
  readonly text: string;
  /** The "c." came first, so in a range it covers both ends. */
  readonly circaFirst: boolean;
}

const CIRCA = 'circa|approximately|approx|about|around|roughly|abt|ca';
const LEADING = new RegExp(`^(?:~|(?:${CIRCA}|c)(?![a-z])) ?`);
// A bare trailing "c" is left alone: "17th c." is a century.
const TRAILING = new RegExp(String.raw` ?(?:[~%]|\( ?(?:${CIRCA}|c) ?\)|(?<![a-z])(?:${CIRCA}))$`);
const QUESTION_MARK = / ?(?:\?|\(\?\))$/;
const UNKNOWN = /^(?:unknown|undated|\?+|xxxx(?:-xx){0,2}[?~%]?)$/;

export function isUnknown(text: string): boolean {
  return UNKNOWN.test(text);
}

export function splitQualifiers(typed: string): QualifiedText {
  const noPrefix = typed.replace(LEADING, '');
  const noQuestion = noPrefix.replace(QUESTION_MARK, '');
  const noSuffix = noQuestion.replace(TRAILING, '');
  const text = noSuffix.replace(QUESTION_MARK, '');
  return {
    text,
    circaFirst: noPrefix !== typed,
    circa: noPrefix !== typed || noSuffix !== noQuestion,
    uncertain: noQuestion !== noPrefix || text !== noSuffix || noQuestion.endsWith('%'),
  };
}

export function toTerm({ text, circa, uncertain }: QualifiedText): Term | undefined {
  const period = parsePeriod(text);
  return period && { period, circa, uncertain };
}

/** One period with any qualifiers, like "c. 1500" or "1985-03?". */
export function parseTerm(text: string): Term | undefined {
  return toTerm(splitQualifiers(text));
}
