import { shiftYears, type Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { InvolvedRecord } from './finding.js';

/** How far off a date such as "c. 1500" may be. */
const APPROXIMATE_YEARS = 10;

/** A character's birth and death, as one viewer knows them. */
export interface Life extends InvolvedRecord {
  readonly born: StoryDate | null;
  readonly died: StoryDate | null;
  readonly deathId: string | null;
}

/** True only if no reading of the two dates lets them meet. */
export function isCertainlyBefore(one: StoryDate | null, other: StoryDate | null): boolean {
  return one !== null && other !== null && latestOf(one) < earliestOf(other);
}

function earliestOf({ start, approximate }: StoryDate): Point {
  return approximate ? shiftYears(start, -APPROXIMATE_YEARS) : start;
}

function latestOf({ end, approximate }: StoryDate): Point {
  return approximate ? shiftYears(end, APPROXIMATE_YEARS) : end;
}
