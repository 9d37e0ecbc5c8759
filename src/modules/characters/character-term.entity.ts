import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Visibility } from '../../domain/visibility.js';

/** A name, alias or tag to find a character by, without letter case or accents; or a former id or slug. */
@Entity('character_terms')
export class CharacterTermEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') characterId!: string;
  @PrimaryColumn('integer') ordinal!: number;
  @Column('text') kind!: 'name' | 'tag' | 'former';
  @Column('text') term!: string;
  @Column('text') visibility!: Visibility;
}
