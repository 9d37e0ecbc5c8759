import type { Visibility } from '../../domain/visibility.js';
import { audiencesOf, isSeenBy, type SluggedRecord } from './slugs-by-audience.js';

/** The audiences that see the visibility `after`, and did not see `before`. */
export function newAudiences(before: Visibility, after: Visibility): Visibility[] {
  return audiencesOf(after).filter((audience) => !isSeenBy(audience, before));
}

/** Notes the write that reveals a record to `audiences`, so that it takes no namesake's page title. */
export function withEntryFor<Data extends Pick<SluggedRecord, 'entryByAudience'>>(
  record: Data,
  audiences: readonly Visibility[],
  entry: number,
): Data {
  if (audiences.length === 0) return record;
  const entries = Object.fromEntries(audiences.map((audience) => [audience, entry]));
  return { ...record, entryByAudience: { ...record.entryByAudience, ...entries } };
}
