import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Visibility } from '../../domain/visibility.js';
import type { RowValues } from '../event-store/projections/row-changes.js';
import type { RecordName } from '../records/record-tables.js';
import { audiencesOf, isSeenBy, slugsFor, type SluggedRecord } from './slugs-by-audience.js';

/** A slug that names a record, or the id of a record that was merged into it. */
@Entity('record_slugs')
export class RecordSlugEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @PrimaryColumn('text') slug!: string;
  @Column('text') type!: RecordName;
  /** Those for whom the slug names the record, whenever they see the record. */
  @Column('text', { array: true }) audiences!: readonly Visibility[];
  /** The characters for whose players it does so too. */
  @Column('uuid', { array: true }) knownTo!: readonly string[];
}

export function toSlugRows(type: RecordName, record: SluggedRecord): RowValues<RecordSlugEntity>[] {
  const { id, mergedFrom = [] } = record;
  const bySlug = new Map<string, Visibility[]>();
  for (const audience of audiencesOf('public')) {
    const merged = mergedFrom.filter(({ visibility }) => isSeenBy(audience, visibility));
    for (const slug of new Set([...slugsFor(audience, record), ...merged.map((one) => one.id)]))
      bySlug.set(slug, [...(bySlug.get(slug) ?? []), audience]);
  }
  return [...bySlug].map(([slug, audiences]) => ({ id, slug, type, audiences, knownTo: [] }));
}
