import { ObjectType } from '@nestjs/graphql';
import { manyOf, nested } from '../../../core/api/fields/containers.js';
import { Property } from '../../../core/api/fields/property.js';
import { Reference } from '../../../core/api/fields/reference.js';
import { choice, integer, text } from '../../../core/api/fields/types.js';
import { characterReference } from '../../../core/references/reference-fields.js';
import { Step } from '../../deeds/dto/verdict.dto.js';

const PASSAGE_KINDS = ['move', 'narration', 'ending'] as const;

@ObjectType({ description: "A part of a duel's story, which lies within one round." })
export class Passage {
  @Property(choice('PassageKind', PASSAGE_KINDS), {
    description: 'What a fighter chose, what came of the choices, or how the duel ended.',
  })
  kind!: (typeof PASSAGE_KINDS)[number];

  @Property(integer(), { description: 'The number of the exchange that it tells of.', example: 2 })
  exchange!: number;

  @Property(integer(), { example: 1 })
  round!: number;

  @Property(characterReference, {
    nullable: true,
    description: 'Who made the move, or won the duel.',
  })
  character!: Reference | null;

  @Property(text(), { nullable: true, example: 'Chop at neck' })
  title!: string | null;

  @Property(manyOf(nested(() => Step)))
  steps!: Step[];
}
