import { Field, ObjectType, type MiddlewareContext } from '@nestjs/graphql';
import { GraphQLJSON } from 'graphql-type-json';
import { anyJson, json, manyOf, nested } from '../../../core/api/fields/containers.js';
import { Property } from '../../../core/api/fields/property.js';
import { Reference } from '../../../core/api/fields/reference.js';
import { flag, integer, text } from '../../../core/api/fields/types.js';
import { characterReference } from '../../../core/references/reference-fields.js';
import { Transfer } from '../../transfers/transfer.dto.js';

@ObjectType()
export class Breach {
  @Property(text(), { description: '`one-on-one` or `holy-ground`.', example: 'holy-ground' })
  rule!: string;
}

@ObjectType()
export class Change {
  @Property(characterReference, { nullable: true })
  character!: Reference | null;

  @Property(text(), {
    description: 'A dotted path into the sheet.',
    example: 'quickening.permanent',
  })
  field!: string;

  @Property(anyJson, { nullable: true, example: 6 })
  before!: unknown;

  @Property(anyJson, { nullable: true, example: 18 })
  after!: unknown;
}

@ObjectType({
  description: 'Something that follows from a deed. Its type decides its other fields.',
})
export class Effect {
  @Property(text(), { example: 'death' })
  type!: string;

  @Property(characterReference, { nullable: true, description: 'The character who is affected.' })
  character!: Reference | null;

  @Field(() => GraphQLJSON, {
    description: 'The other fields, which REST gives beside `type`.',
    middleware: [
      ({
        source: { type: _type, character: _character, ...details },
      }: MiddlewareContext<Effect>): object => details,
    ],
  })
  readonly details?: object;
}

@ObjectType()
export class Step {
  @Property(text(), { example: 'Q5' })
  rule!: string;

  @Property(text(), { example: 'Connor MacLeod adds 12 permanent Quickening and now has 18.' })
  text!: string;

  @Property(flag, {
    description: 'True where the rulebook is silent, and the step is our decision.',
  })
  ruling!: boolean;

  @Property(flag, {
    description: 'The rulebook keeps it from the players, so only a Storyteller is shown it.',
    optional: true,
  })
  secret?: boolean;
}

@ObjectType({ isAbstract: true })
export class Explained {
  @Property(json, {
    description: 'Name → `{ faces, result }`, for the rolls that were made.',
    example: { memory: { faces: [2, 9, 10], result: 1 } },
  })
  rolls!: object;

  @Property(manyOf(nested(() => Step)))
  steps!: Step[];
}

@ObjectType({ description: 'What the rules made of a deed.' })
export class Verdict extends Explained {
  @Property(manyOf(nested(() => Breach)))
  breaches!: readonly Breach[];

  @Property(manyOf(nested(() => Transfer)))
  transfers!: Transfer[];

  @Property(manyOf(nested(() => Change)))
  changes!: Change[];

  @Property(manyOf(nested(() => Effect)))
  effects!: Effect[];

  @Property(manyOf(text()))
  warnings!: readonly string[];

  @Property(integer(), { example: 1 })
  rulesetVersion!: number;
}
