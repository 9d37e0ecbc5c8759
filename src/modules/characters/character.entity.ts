import sql from 'sql-template-tag';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Point } from '../../domain/dates/point.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import { TallyColumn } from '../../core/event-store/entities/tally.entity.js';
import type { ExternalIds } from '../../core/api/fields/record-fields.js';
import type { Visibility } from '../../domain/visibility.js';
import type { CharacterKind } from '../../domain/rules/character-state.js';
import type { JsonObject } from '../../domain/rules/sheets/merge-patch.js';

export interface Period {
  readonly from: StoryDate | null;
  readonly to: StoryDate | null;
  readonly visibility: Visibility;
}

export const PUBLIC_KINDS = ['mortal'] as const;
export type PublicKind = (typeof PUBLIC_KINDS)[number];

/** A record that was merged into another, which its id and slug now name. */
export interface FormerRecord {
  readonly id: string;
  readonly slug: string;
  readonly visibility: Visibility;
}

/** A character's profile. What the timeline makes of them is in `parts` and `lives`. */
@Entity('characters')
export class CharacterEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('bigint') entry!: number;
  @Column('text') slug!: string;
  @Column('text') name!: string;
  @Column('text') sortName!: string;
  /** As it was stated. A First Death changes what replies show. */
  @Column('text') kind!: CharacterKind;
  /** What they pass for with the public. */
  @Column('text', { nullable: true }) publicKind!: PublicKind | null;
  @Column('json') aliases!: readonly (Period & { readonly name: string })[];
  @Column('json', { nullable: true }) born!: StoryDate | null;
  @Column('bigint') bornFrom!: Point;
  @Column('json') teachers!: readonly (Period & { readonly character: string })[];
  @Column('text', { nullable: true }) origin!: string | null;
  @Column('text', { nullable: true }) occupation!: string | null;
  @Column('text', { nullable: true }) affiliation!: string | null;
  @Column('text', { nullable: true }) biography!: string | null;
  @Column('text', { nullable: true }) storytellerNotes!: string | null;
  @Column('json') tags!: readonly string[];
  @Column('json') externalIds!: ExternalIds;
  @Column('json') statedSheet!: JsonObject;
  @Column('json', { nullable: true }) sheetDate!: StoryDate | null;
  /** Stands in for `sheetDate`, so that correcting a sheet later does not age it. */
  @Column('json') presentAtEntry!: StoryDate;
  @Column('json') mergedFrom!: readonly FormerRecord[];
  @Column('text') visibility!: Visibility;
  @TallyColumn() tally!: string;
}

/** A character as the log holds it. */
export type CharacterRecord = Omit<
  CharacterEntity,
  'campaignId' | 'sortName' | 'bornFrom' | 'tally'
>;

/** The columns of the character `c` that make a `CharacterRecord`. */
export const CHARACTER_RECORD = sql`
  c.id, c.entry, c.slug, c.name, c.kind, c.aliases, c.born, c.teachers, c.origin, c.occupation,
  c.affiliation, c.biography, c.storyteller_notes, c.tags, c.external_ids, c.stated_sheet,
  c.sheet_date, c.present_at_entry, c.merged_from, c.public_kind, c.visibility`;
