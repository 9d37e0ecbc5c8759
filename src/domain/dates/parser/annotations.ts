import { ambiguous, ParseFailure } from './validate.js';

const IN_BRACKETS = /^\(([^()]*)\)$/;
/** GEDCOM's interpreted date, which is followed by the words of its source. */
const INTERPRETED = /^int\.? ([^(]+)\(.*\)$/i;
/** Notion's mark before a date that is mentioned in text. */
const MENTION = /^@(?!#)/;
/** The event that a date belongs to, as in "b. 1949". The "B. C." of an era is not one. */
const EVENT = /^[†✝] ?|^(?:b(?!\.? ?c(?![a-z]))|d|r|bap|bapt|born|died|reigned)(?:\. ?| |(?=\d))/i;
/** The age that Wikipedia puts after a date of birth or death. */
const AGE = / ?\(aged? \d+(?:[-–]\d+)?\)$/i;
const BORN_CIRCA = /^[Bb]\. (?=c\.)/;
const BORN_CIRCA_OR_BC = /^b\.c\. ?(\d+)$/;

/** Calendars as GEDCOM 5 and 7 mark them, Old and New Style, and Wikidata's Julian suffix. */
const GREGORIAN = /@#dgregorian@|\(?\b(?:gregorian|n\.s\b\.?|new style)\)?/gi;
const OTHER_CALENDAR = /@#d[a-z ]+@|\b(?:julian|hebrew|french_r|o\.s|old style)\b|\/j$/i;

/** Removes the marks around a date that do not change its span. Letter case must be intact. */
export function stripAnnotations(typed: string): string {
  const text = typed
    .replace(IN_BRACKETS, '$1')
    .replace(INTERPRETED, '$1')
    .replace(MENTION, '')
    .replace(AGE, '')
    .replace(GREGORIAN, ' ')
    .trim();
  if (OTHER_CALENDAR.test(text)) {
    throw new ParseFailure(
      'is not in the Gregorian calendar. Convert it, or leave out the calendar to keep a Julian date as written',
    );
  }
  const [, year] = BORN_CIRCA_OR_BC.exec(text) ?? [];
  if (year) throw ambiguous(`it could be born c. ${year} or ${year} BC. Write one of those`);
  return text.replace(BORN_CIRCA, '').replace(EVENT, '');
}
