import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Visibility } from '../../domain/visibility.js';

/** Text that finds a character: a folded name, alias or tag, or a merged character's id or slug. */
@Entity('character_terms')
export class CharacterTermEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') characterId!: string;
  @PrimaryColumn('integer') ordinal!: number;
  @Column('text') kind!: 'name' | 'tag' | 'former';
  @Column('text') term!: string;
  @Column('text') visibility!: Visibility;
}
