import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TallyColumn } from '../../core/event-store/entities/tally.entity.js';
import { RecordEntity } from '../../core/records/record.entity.js';
import type { Visibility } from '../../domain/visibility.js';

/** A `PlaceRecord` with the columns for sorting, finding and counting. Only `PlaceProjection` writes it. */
@Entity('places')
export class PlaceEntity extends RecordEntity {
  @Column('text') slug!: string;
  @Column('json', { nullable: true }) slugsByAudience!: object | null;
  @Column('json', { nullable: true }) entryByAudience!: object | null;
  @Column('text') name!: string;
  @Column('text') sortName!: string;
  @Column('json') aliases!: readonly object[];
  @Column('json') mergedFrom!: readonly object[];
  @Column('uuid', { nullable: true }) parentId!: string | null;
  @Column('boolean') holyGround!: boolean;
  @Column('float8', { nullable: true }) latitude!: number | null;
  @Column('float8', { nullable: true }) longitude!: number | null;
  @Column('text', { nullable: true }) description!: string | null;
  @Column('text', { nullable: true }) storytellerNotes!: string | null;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
  @TallyColumn() tally!: string;
}

/** A place's name or one of its aliases, folded for a list's `q`. */
@Entity('place_names')
export class PlaceNameEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') placeId!: string;
  @PrimaryColumn('integer') ordinal!: number;
  @Column('text') searchName!: string;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { array: true }) knownTo!: readonly string[];
}
