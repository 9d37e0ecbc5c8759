import { InputType } from '@nestjs/graphql';
import { json, listOf, nested } from '../../core/api/fields/containers.js';
import { OptionalProperty, Property } from '../../core/api/fields/property.js';
import { decimal, flag, integer, line, slug } from '../../core/api/fields/types.js';
import type { JsonObject } from '../../domain/json/json-object.js';
import type { CharacterKind } from '../../domain/rules/character-state.js';
import { LIMITS } from '../../platform/limits.js';
import { characterKind } from '../characters/character.dto.js';
import { DiceInput } from '../deeds/dto/deed-input.dto.js';
import { rulesetOptions, statedSheet } from './ruleset-fields.js';

const age = integer(0, LIMITS.trialAge);
const AGE = { nullable: true, description: 'In whole years.', example: 476 };
const OPTIONS = { description: "The ruleset's, as a campaign would set them.", example: {} };

@InputType({ description: 'A character who is in no campaign.' })
class ParticipantInput {
  @OptionalProperty(line(), { example: 'Connor' })
  name?: string;

  @OptionalProperty(slug, { description: 'Made from the name if left out.', example: 'connor' })
  slug?: string;

  @OptionalProperty(characterKind)
  kind?: CharacterKind;

  @OptionalProperty(age, AGE)
  age?: number | null;

  @OptionalProperty(statedSheet, { example: {} })
  sheet?: JsonObject;
}

@InputType()
class OnlookerInput extends ParticipantInput {
  @OptionalProperty(decimal(0, 1e8), { nullable: true, example: 40 })
  distanceMeters?: number | null;
}

@InputType()
export class JudgeInput extends DiceInput {
  @Property(nested(() => ParticipantInput))
  victim!: ParticipantInput;

  @OptionalProperty(nested(() => ParticipantInput), {
    nullable: true,
    description: 'With none, nobody struck.',
  })
  victor?: ParticipantInput | null;

  @OptionalProperty(listOf(nested(() => ParticipantInput)), { example: [] })
  partners?: ParticipantInput[];

  @OptionalProperty(listOf(nested(() => OnlookerInput)), { example: [] })
  bystanders?: OnlookerInput[];

  @OptionalProperty(flag, { example: false })
  holyGround?: boolean;

  @OptionalProperty(flag, { example: false })
  backstory?: boolean;

  @OptionalProperty(flag, { example: false })
  ranged?: boolean;

  @OptionalProperty(json, { example: {} })
  choices?: JsonObject;

  @OptionalProperty(rulesetOptions, OPTIONS)
  options?: JsonObject;
}

@InputType()
export class CheckInput {
  @OptionalProperty(statedSheet, { example: {} })
  sheet?: JsonObject;

  @OptionalProperty(age, AGE)
  age?: number | null;

  @OptionalProperty(rulesetOptions, OPTIONS)
  options?: JsonObject;
}

@InputType()
export class RandomInput extends DiceInput {
  @OptionalProperty(age, AGE)
  age?: number | null;

  @OptionalProperty(rulesetOptions, OPTIONS)
  options?: JsonObject;
}
