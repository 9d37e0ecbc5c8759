import { InputType, ObjectType } from '@nestjs/graphql';
import { json } from '../../core/api/fields/containers.js';
import { OptionalProperty, Property } from '../../core/api/fields/property.js';
import { Reference } from '../../core/api/fields/reference.js';
import { flag, line, text } from '../../core/api/fields/types.js';
import { characterReference } from '../../core/references/reference-fields.js';
import type { JsonObject } from '../../domain/json/json-object.js';
import { DeedInput, DiceInput } from '../deeds/dto/deed-input.dto.js';
import { Deed } from '../deeds/dto/deed.dto.js';
import { Explained } from '../deeds/dto/verdict.dto.js';

const DETAILS = {
  optional: true,
  rest: true,
  description:
    'The input that the ruleset lists for the type. In REST these fields may be beside `type`.',
  example: {},
} as const;

@InputType()
export class ActionInput extends DeedInput {
  @Property(line(), { description: "One of the ruleset's `actions`.", example: 'recover' })
  type!: string;

  @Property(json, DETAILS)
  details?: JsonObject;

  @OptionalProperty(flag, {
    description: 'For an action that names a trait: takes the name although it looks misspelt.',
  })
  insist?: boolean;
}

@ObjectType({ implements: () => [Deed] })
export class Action extends Deed {
  @Property(characterReference)
  character!: Reference | null;

  @Property(text(), { example: 'recover' })
  type!: string;

  @Property(json, { description: 'The input, with a reference for each character that it names.' })
  details!: object;

  @Property(text(), {
    description: 'What the character does, in words that follow their name.',
    example: 'gains 5 experience',
  })
  summary!: string;
}

@InputType()
export class QuestionInput extends DiceInput {
  @Property(line(), { description: "One of the ruleset's `questions`.", example: 'healing' })
  type!: string;

  @Property(json, DETAILS)
  details?: JsonObject;
}

@ObjectType()
export class Answer extends Explained {
  @Property(json, { description: 'The figures, which depend on the question.' })
  answer!: object;
}
