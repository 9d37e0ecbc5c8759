import { ObjectType } from '@nestjs/graphql';
import { json, manyOf, nested } from '../../core/api/fields/containers.js';
import { Property } from '../../core/api/fields/property.js';
import { decimal, integer, text } from '../../core/api/fields/types.js';
import type { CharacterKind, Fate } from '../../domain/rules/character-state.js';
import { characterKind, DERIVED, Finding, FINDINGS, status } from '../characters/character.dto.js';
import { Breach, Explained } from '../deeds/dto/verdict.dto.js';
import { sheetOutput } from './ruleset-fields.js';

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

  @Property(sheetOutput, { nullable: true })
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

@ObjectType({ description: 'One part of the creation budget.' })
export class BudgetLine {
  @Property(text(), { example: 'Freebies' })
  title!: string;

  @Property(decimal(), { example: 12 })
  spent!: number;

  @Property(decimal(), { example: 15 })
  allowed!: number;
}

@ObjectType()
export class CheckedSheet {
  @Property(sheetOutput, { description: 'With all that was left out filled in.' })
  sheet!: object;

  @Property(json, { description: DERIVED })
  derived!: object;

  @Property(manyOf(nested(() => Finding)), { description: FINDINGS })
  findings!: readonly Finding[];

  @Property(manyOf(nested(() => BudgetLine)), {
    description: 'How much of the budget the sheet takes.',
  })
  spending!: readonly BudgetLine[];
}

@ObjectType()
export class RandomSheet extends Explained {
  @Property(text())
  seed!: string;

  @Property(integer(), { nullable: true, description: 'As given, or as the rulebook rolls it.' })
  age!: number | null;

  @Property(sheetOutput, { description: "Ready to be a character's `sheet`." })
  sheet!: object;

  @Property(json, { description: DERIVED })
  derived!: object;
}
