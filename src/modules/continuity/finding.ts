import type { RecordName } from '../../core/records/record-tables.js';
import type { Point } from '../../domain/dates/point.js';
import { compareText } from '../../domain/text/compare-text.js';

/** In the order of the list. */
export const CONTINUITY_CODES = [
  'teacher-dead',
  'teacher-unborn',
  'pupil-dead',
  'pupil-unborn',
  'event-after-death',
  'event-before-birth',
  'alias-before-birth',
  'relationship-after-death',
  'relationship-before-birth',
  'relationship-lives-apart',
  'parent-born-later',
  'membership-after-death',
  'membership-before-birth',
  'assignment-after-death',
  'assignment-before-birth',
  'entry-after-death',
  'killer-unborn',
  'likely-duplicate',
] as const;

export type ContinuityCode = (typeof CONTINUITY_CODES)[number];

export interface InvolvedRecord {
  readonly type: RecordName;
  readonly id: string;
  readonly entry: number;
  readonly name: string;
}

/** A continuity problem, as one viewer knows it. */
export interface ContinuityFinding {
  readonly code: ContinuityCode;
  readonly detail: string;
  readonly records: readonly InvolvedRecord[];
  /** Tells it from other findings of its code and records. Renaming a record does not change it. */
  readonly facts: readonly string[];
  /** When the later of its two dates starts. */
  readonly since: Point;
  /** The deed of the death that it depends on, if there is one. */
  readonly deathId?: string;
}

/** Limits a check to what concerns these records. */
export interface Focus {
  readonly type: RecordName;
  readonly ids: readonly string[];
}

export function keyOf({ code, records, facts }: ContinuityFinding): string {
  return JSON.stringify([code, records.map(({ id }) => id), facts]);
}

/** The code's place in the list, and the entries of the first two records. */
export type Rank = readonly [code: number, first: number, second: number, ...rest: number[]];

export function rankOf({
  code,
  records: [first, second],
}: ContinuityFinding): [number, number, number] {
  return [CONTINUITY_CODES.indexOf(code), first?.entry ?? 0, second?.entry ?? 0];
}

export function compareRanks(a: Rank, b: Rank): number {
  return a[0] - b[0] || a[1] - b[1] || a[2] - b[2];
}

export function compareFindings(a: ContinuityFinding, b: ContinuityFinding): number {
  return compareRanks(rankOf(a), rankOf(b)) || compareText(a.detail, b.detail);
}
