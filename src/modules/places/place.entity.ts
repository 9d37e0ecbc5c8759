import sql from 'sql-template-tag';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TallyColumn } from '../../core/event-store/entities/tally.entity.js';
import type { ExternalIds } from '../../core/api/fields/record-fields.js';
import type { Visibility } from '../../domain/visibility.js';

@Entity('places')
export class PlaceEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('bigint') entry!: number;
  @Column('text') slug!: string;
  @Column('text') name!: string;
  @Column('text') sortName!: string;
  @Column('boolean') holyGround!: boolean;
  @Column('float8', { nullable: true }) latitude!: number | null;
  @Column('float8', { nullable: true }) longitude!: number | null;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) storytellerNotes!: string | null;
  @Column('json') tags!: readonly string[];
  @Column('json') externalIds!: ExternalIds;
  @Column('text') visibility!: Visibility;
  @TallyColumn() tally!: string;
}

/** A place as the log holds it. */
export type PlaceRecord = Omit<PlaceEntity, 'campaignId' | 'sortName' | 'tally'>;

/** The columns of the place `p` that make a `PlaceRecord`. */
export const PLACE_RECORD = sql`p.id, p.entry, p.slug, p.name, p.holy_ground, p.latitude, p.longitude,
  p.description, p.storyteller_notes, p.tags, p.external_ids, p.visibility`;

export const BLANK_PLACE = {
  holyGround: false,
  latitude: null,
  longitude: null,
  description: null,
  storytellerNotes: null,
  tags: [],
  externalIds: {},
  visibility: 'public',
} as const;
