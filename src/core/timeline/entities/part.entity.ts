import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { CharacterState } from '../../../domain/rules/character-state.js';
import type { DeedRole } from '../../../domain/rules/facts.js';
import type { Death } from '../../../domain/rules/verdict.js';
import type { Part } from '../events/deed.events.js';

/** One character's part in one deed, and the character's state just after it. */
@Entity('parts')
export class PartEntity {
  @PrimaryColumn('uuid') campaignId!: string;
  @PrimaryColumn('uuid') deedId!: string;
  @PrimaryColumn('uuid') characterId!: string;
  @Column('text') position!: string;
  @Column('text') role!: DeedRole;
  @Column('text', { nullable: true }) landmark!: Part['landmark'];
  /** The Game that the character plays in from here on, or will once immortal. */
  @Column('integer', { nullable: true }) game!: number | null;
  @Column('json', { nullable: true }) death!: Death | null;
  @Column('json') state!: CharacterState;
}
