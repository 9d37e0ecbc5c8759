import { Column, Entity, PrimaryColumn } from 'typeorm';
import { slugify, wordsAreIn } from '../../domain/text/slugs.js';
import { seenByAll, type Visibility } from '../../domain/visibility.js';
import type { RowValues } from '../event-store/projections/row-changes.js';
import type { RecordName } from '../records/record-tables.js';
import { nameOf, type TitledRecord } from './slug-change.js';
import { audiencesOf, isSeenBy, slugsFor } from './slugs-by-audience.js';

/** `known` is the players who see a record that guests do not, through a `knownTo`. */
type SlugAudience = Visibility | 'known';

/** A slug that names a record, or the id of a record that was merged into it. */
@Entity('record_slugs')
export class RecordSlugEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @PrimaryColumn('text') slug!: string;
  @Column('text') type!: RecordName;
  /** Those for whom the slug names the record, whenever they see the record. */
  @Column('text', { array: true }) audiences!: readonly SlugAudience[];
  /** For a merged record's id: the characters whose players know of the merge. */
  @Column('uuid', { array: true }) knownTo!: readonly string[];
}

export function toSlugRows(type: RecordName, record: TitledRecord): RowValues<RecordSlugEntity>[] {
  const { id, mergedFrom = [] } = record;
  const bySlug = new Map<string, SlugAudience[]>();
  for (const audience of audiencesOf('public')) {
    const merged = mergedFrom.filter(({ visibility }) => isSeenBy(audience, visibility));
    for (const slug of new Set([...slugsFor(audience, record), ...merged.map((one) => one.id)]))
      bySlug.set(slug, [...(bySlug.get(slug) ?? []), audience]);
  }
  if (mayBeKnown(record)) {
    const slug = knownSlug(type, record);
    bySlug.set(slug, [...(bySlug.get(slug) ?? []), 'known']);
  }
  return [...bySlug].map(([slug, audiences]) => {
    const merged = mergedFrom.find((one) => one.id === slug);
    const knownTo = merged && seenByAll(merged, record).knownTo;
    return { id, slug, type, audiences, knownTo: knownTo ?? [] };
  });
}

/** A record with a subject is hidden, and so may be known, along with that character. */
function mayBeKnown(record: TitledRecord): boolean {
  return (record.visibility !== 'public' && record.knownTo.length > 0) || 'subjectId' in record;
}

/** Says nothing that the name does not, and has no number, which would tell of a namesake. */
function knownSlug(noun: string, record: TitledRecord): string {
  const name = nameOf(record);
  return wordsAreIn(record.slug, name) ? record.slug : slugify(name, noun);
}
