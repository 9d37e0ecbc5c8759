import { ObjectType } from '@nestjs/graphql';
import { json, manyOf } from '../../../core/api/fields/containers.js';
import { Property } from '../../../core/api/fields/property.js';
import { Reference } from '../../../core/api/fields/reference.js';
import { choice, flag, integer, text } from '../../../core/api/fields/types.js';
import { characterReference, placeReference } from '../../../core/references/reference-fields.js';
import { Explained } from '../../deeds/dto/verdict.dto.js';
import { EXCHANGE_KINDS, type ExchangeKind } from '../duel.events.js';

@ObjectType({
  description: 'One thing that happened in a duel, with the dice and steps you may read.',
})
export class Exchange extends Explained {
  @Property(integer(), { description: 'From 1, which is the opening.', example: 2 })
  number!: number;

  @Property(integer(), { example: 1 })
  round!: number;

  @Property(choice('ExchangeKind', EXCHANGE_KINDS))
  kind!: ExchangeKind;

  @Property(characterReference, { nullable: true })
  character!: Reference | null;

  @Property(text(), { nullable: true, example: 'slash' })
  move!: string | null;

  @Property(flag, {
    description: 'A move that you may not know yet. A feint just reads as what it mimics.',
  })
  concealed!: boolean;

  @Property(characterReference, {
    nullable: true,
    description: 'Whom a move was aimed at, or whose side a newcomer took.',
  })
  target!: Reference | null;

  @Property(json, { description: 'The further fields of the move.', example: {} })
  details!: object;

  @Property(placeReference, { nullable: true, description: 'Where it opened, or moved to.' })
  place!: Reference | null;

  @Property(manyOf(text()))
  warnings!: readonly string[];
}
