import { shiftYears } from '../../../domain/dates/point.js';
import { UNKNOWN_DATE, type StoryDate } from '../../../domain/dates/story-date.js';
import { withoutLinks } from '../../../domain/prose/links.js';
import { hasPassage, withoutPassages } from '../../../domain/prose/passages.js';
import { STRETCH_YEARS } from '../../../domain/timeline/deed.js';
import { quote, toWords } from '../file-problems.js';
import type { ImportQuery } from '../import-export.dto.js';
import type { ItemChange } from './item-change.js';

export type MergeOptions = Pick<ImportQuery, 'blanks' | 'overwrite'>;

interface Contradiction {
  readonly field: string;
  readonly stored: string;
  readonly given: string;
}

/**
 * Combines a file's values with those of one stored record, as `blanks` and `overwrite` ask.
 * A given value is null if it is blank, and undefined if the file has no such field.
 */
export class ValueMerger {
  /** How many stored values stay although the file says less. */
  kept = 0;
  readonly contradictions: Contradiction[] = [];

  constructor(private readonly options: MergeOptions) {}

  /** Merges a value that a file may freely replace, such as a text. `empty` is no value. */
  value<Value>(stored: Value, given: Value | null | undefined, empty: Value): Value {
    if (given !== null) return given ?? stored;
    if (stored === empty || isEmpty(stored)) return stored;
    return this.options.blanks === 'clear' ? empty : this.keep(stored);
  }

  /** Merges a long text. One that only lacks the passages, as in a lesser role's export, says less. */
  prose<Text extends string | null>(
    stored: Text,
    given: Text | null | undefined,
    empty: Text,
  ): Text {
    const isKept = this.options.blanks !== 'clear' && isOpenPartOf(stored, given);
    return isKept ? this.keep(stored) : this.value(stored, given, empty);
  }

  /** Merges a value that a file may fill in, but not contradict. */
  fact<Value extends string>(
    field: string,
    stored: Value | null,
    given: Value | null | undefined,
    describe: (value: Value) => string,
  ): Value | null {
    if (stored && given && stored !== given) {
      this.contradict(field, describe(stored), describe(given));
    }
    return this.value(stored, given, null);
  }

  /** Merges a date, which a file may narrow. Null and `unknown` both stand for no date. */
  date<Stored extends StoryDate | null>(
    field: string,
    stored: Stored,
    given: StoryDate | null | undefined,
    empty: Stored,
  ): Stored | StoryDate {
    if (given === undefined || dateKey(given) === dateKey(stored)) return stored;
    if (given === null) return this.value(stored, null, empty);
    if (stored === null || narrows(given, stored)) return given;
    if (narrows(stored, given)) return this.vaguer(stored, given);
    this.contradict(field, stored.label, given.label);
    return given;
  }

  /** Merges a list, to which a file may add. */
  list(
    field: string,
    stored: readonly string[],
    given: readonly string[] | null | undefined,
    describe: (item: string) => string,
  ): readonly string[] {
    if (given && stored.some((item) => !given.includes(item))) {
      this.contradict(field, stored.map(describe).join('; '), given.map(describe).join('; '));
    }
    return this.value(stored, given, []);
  }

  /** Chooses between a stored value and a given value that agrees with it but says less. */
  vaguer<Stored, Given>(stored: Stored, given: Given): Stored | Given {
    return this.options.overwrite ? given : this.keep(stored);
  }

  contradict(field: string, stored: string, given: string): void {
    if (!this.options.overwrite) this.contradictions.push({ field, stored, given });
  }

  /** Counts the kept values, and fails the item for each contradiction. `what` starts a sentence. */
  reportTo(change: ItemChange, what: string, advice = ''): void {
    change.keptValues += this.kept;
    for (const { field, stored, given } of this.contradictions) {
      const detail = `${what} is stored with ${toWords(field)} ${quote(stored)}, but the file says ${quote(given)}. To replace what is stored, use overwrite=true.`;
      change.fail(field, 'contradicts-stored', `${detail} ${advice}`.trim());
    }
  }

  private keep<Value>(stored: Value): Value {
    this.kept += 1;
    return stored;
  }
}

/** Whether `given` is the stored text without its passages. Lesser roles read some links as plain words. */
export function isOpenPartOf(stored: string | null, given: string | null | undefined): boolean {
  if (!stored || !given || !hasPassage(stored)) return false;
  return withoutLinks(withoutPassages(stored)).trim() === withoutLinks(given).trim();
}

export function dateKey(date: StoryDate | null | undefined): string {
  return (date ?? UNKNOWN_DATE).value;
}

function isEmpty(value: unknown): boolean {
  return value === '' || (Array.isArray(value) && value.length === 0);
}

/** Whether `inner` is within `outer`. An approximate date stretches as it does on the timeline. */
function narrows(inner: StoryDate, outer: StoryDate): boolean {
  const stretch = ({ approximate }: StoryDate): number => (approximate ? STRETCH_YEARS : 0);
  const years = stretch(outer) - stretch(inner);
  if (dateKey(outer) === UNKNOWN_DATE.value) return true;
  return (
    shiftYears(outer.start, -years) <= inner.start && inner.end <= shiftYears(outer.end, years)
  );
}
