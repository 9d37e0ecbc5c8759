import { InputType, ObjectType } from '@nestjs/graphql';
import type { JsonObject } from '../../domain/json/json-object.js';
import { characterKind, DERIVED, Finding, FINDINGS, status } from '../characters/character.dto.js';
import { DiceInput } from '../deeds/dto/deed-input.dto.js';
import { Breach, Explained } from '../deeds/dto/verdict.dto.js';
import { OptionalProperty, Property } from '../../core/api/fields/property.js';
import {
  decimal,
  flag,
  integer,
  json,
  line,
  listOf,
  manyOf,
  nested,
  text,
} from '../../core/api/fields/types.js';
import { LIMITS } from '../../platform/limits.js';
import { slug } from '../../core/api/fields/slug.js';
import type { CharacterKind, Fate } from '../../domain/rules/character-state.js';

const age = integer(0, LIMITS.trialAge);
const AGE = { optional: true, nullable: true, description: 'In whole years.', example: 476 };
const OPTIONS = {
  optional: true,
  description: "The ruleset's, as a campaign would set them.",
  example: {},
};

@InputType({ description: 'A character who is in no campaign.' })
class ParticipantInput {
  @OptionalProperty(line(), { example: 'Connor' })
  name?: string;

  @OptionalProperty(slug, { description: 'Made from the name if left out.', example: 'connor' })
  slug?: string;

  @OptionalProperty(characterKind)
  kind?: CharacterKind;

  @Property(age, AGE)
  age?: number | null;

  @OptionalProperty(json, { example: {} })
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

  @Property(json, OPTIONS)
  options?: JsonObject;
}

@InputType()
export class CheckInput {
  @OptionalProperty(json, { example: {} })
  sheet?: JsonObject;

  @Property(age, AGE)
  age?: number | null;

  @Property(json, OPTIONS)
  options?: JsonObject;
}

@InputType()
export class RandomInput extends DiceInput {
  @Property(age, AGE)
  age?: number | null;

  @Property(json, OPTIONS)
  options?: JsonObject;
}

@ObjectType({ description: 'A verdict outside any campaign. It names characters by slug.' })
class TrialVerdict extends Explained {
  @Property(manyOf(nested(() => Breach)))
  breaches!: readonly Breach[];

  @Property(manyOf(json), { description: 'Each `{ from, to, given, received, reason }`.' })
  transfers!: readonly object[];

  @Property(manyOf(json), { description: 'Each `{ character, field, before, after }`.' })
  changes!: readonly object[];

  @Property(manyOf(json), { description: 'Each has a `type`.' })
  effects!: readonly object[];

  @Property(manyOf(text()))
  warnings!: readonly string[];
}

@ObjectType()
class Participant {
  @Property(text(), { example: 'connor' })
  slug!: string;

  @Property(text(), { example: 'Connor' })
  name!: string;

  @Property(characterKind)
  kind!: CharacterKind;

  @Property(status)
  status!: 'alive' | Fate;

  @Property(json, { nullable: true })
  sheet!: object | null;
}

@ObjectType()
export class Judgement {
  @Property(text(), {
    nullable: true,
    description: 'The slug of whoever carries the victim.',
    example: 'connor',
  })
  receiver!: string | null;

  @Property(text(), { nullable: true, description: "Null for a player's key." })
  seed!: string | null;

  @Property(nested(() => TrialVerdict))
  verdict!: TrialVerdict;

  @Property(manyOf(nested(() => Participant)), {
    description: 'Everyone, as it leaves them: the victim, then the victor, then the rest.',
  })
  characters!: Participant[];
}

@ObjectType()
export class CheckedSheet {
  @Property(json, { description: 'With all that was left out filled in.' })
  sheet!: object;

  @Property(json, { description: DERIVED })
  derived!: object;

  @Property(manyOf(nested(() => Finding)), { description: FINDINGS })
  findings!: readonly Finding[];
}

@ObjectType()
export class RandomSheet extends Explained {
  @Property(text())
  seed!: string;

  @Property(integer(), { nullable: true, description: 'As given, or as the rulebook rolls it.' })
  age!: number | null;

  @Property(json, { description: "Ready to be a character's `sheet`." })
  sheet!: object;

  @Property(json, { description: DERIVED })
  derived!: object;
}
