import { InputType, ObjectType } from '@nestjs/graphql';
import { Property } from '../../core/api/fields/property.js';
import { line } from '../../core/api/fields/types.js';
import { json } from '../../core/api/fields/containers.js';
import type { JsonObject } from '../../domain/json/json-object.js';
import { DiceInput } from '../deeds/dto/deed-input.dto.js';
import { Explained } from '../deeds/dto/verdict.dto.js';
import { DETAILS } from './action.dto.js';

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
