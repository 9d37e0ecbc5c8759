import { isBounded, type DateSpan } from '../../domain/dates/age.js';
import { BEGINNING, END, type Point } from '../../domain/dates/point.js';
import { utcDayOf, type StoryDate } from '../../domain/dates/story-date.js';
import { endOf, NEVER } from '../../domain/timeline/placing/position.js';
import type { Scope } from '../auth/scope.js';
import type { CampaignEntity } from '../event-store/entities/campaign.entity.js';

/** The date that the Storyteller set, or else today. */
export function presentOf({ present }: CampaignEntity): StoryDate {
  return present ?? utcDayOf(new Date());
}

/** The point from which a read counts ages. */
export function nowOf({ asOf, campaign }: Scope): Point {
  const { start, end } = presentOf(campaign);
  return (
    [asOf, start, end].find((point) => point !== null && BEGINNING < point && point < END) ??
    BEGINNING
  );
}

/** The span at which a reply gives ages: the moment of `asOf`, or else all of the present. */
export function nowSpanOf(scope: Scope): DateSpan {
  const present = presentOf(scope.campaign);
  if (scope.asOf === null && isBounded(present)) return present;
  const now = nowOf(scope);
  return { start: now, end: now };
}

/** A deed with a lower position than this has happened as of the scope's date. */
export function asOfPosition({ asOf }: Scope): string {
  return asOf === null ? NEVER : endOf(asOf);
}
