import { ObjectType } from '@nestjs/graphql';
import { json, manyOf, nested } from '../../../core/api/fields/containers.js';
import { Property } from '../../../core/api/fields/property.js';
import { Reference } from '../../../core/api/fields/reference.js';
import { choice, decimal, flag, integer, text } from '../../../core/api/fields/types.js';
import { characterReference } from '../../../core/references/reference-fields.js';
import {
  CONDITION_KINDS,
  type ConditionKind,
} from '../../../domain/rules/duelling/describe-condition.js';

const SHEET_FIELD = { nullable: true, description: 'Null if you may not read their sheet.' };

@ObjectType({ description: "One of a fighter's wounds, pools or other states, in words." })
export class ConditionLine {
  @Property(choice('ConditionKind', CONDITION_KINDS))
  kind!: ConditionKind;

  @Property(text(), { example: 'Health' })
  label!: string;

  @Property(text(), { nullable: true, description: 'Null if the label says all.' })
  text!: string | null;

  @Property(decimal(), { nullable: true, description: 'What is left of `max`, if there is one.' })
  left!: number | null;

  @Property(decimal(), { nullable: true })
  max!: number | null;
}

@ObjectType()
export class Fighter {
  @Property(characterReference)
  character!: Reference | null;

  @Property(characterReference, { description: 'The combatant whom they fight for.' })
  side!: Reference | null;

  @Property(manyOf(text()), { description: 'The Rules that they broke in this duel.', example: [] })
  breaches!: string[];

  @Property(flag, { description: 'Unable to fight on, for now.' })
  down!: boolean;

  @Property(flag, {
    description: 'Sheets are closed, so their wounds, pools, stance and dice are left out.',
    example: false,
  })
  sheetWithheld!: boolean;

  @Property(json, SHEET_FIELD)
  wounds!: object | null;

  @Property(json, SHEET_FIELD)
  pools!: object | null;

  @Property(json, {
    nullable: true,
    description: 'Any other state that the ruleset keeps. Also null while their move is concealed.',
  })
  stance!: object | null;

  @Property(manyOf(nested(() => ConditionLine)), {
    nullable: true,
    description: 'Those three in words. Null if you may not read their sheet.',
  })
  condition!: readonly ConditionLine[] | null;
}

@ObjectType()
export class AwaitedMove {
  @Property(characterReference)
  character!: Reference | null;

  @Property(manyOf(text()), {
    description: "Another's are left out while a move is concealed from you.",
    example: ['slash', 'parry', 'dodge'],
  })
  options!: readonly string[];
}

@ObjectType({ description: 'A roll that a move has stopped for, by a fighter in `ownDice`.' })
export class AwaitedRoll {
  @Property(characterReference)
  character!: Reference | null;

  @Property(integer(), { description: 'From 1, among the rolls that this exchange asks for.' })
  number!: number;

  @Property(text(), {
    nullable: true,
    description: 'Null unless you fight as them.',
    example: 'Attack',
  })
  title!: string | null;

  @Property(integer(), { nullable: true, description: 'How many dice. Null with `title`.' })
  count!: number | null;

  @Property(integer(), { nullable: true, description: 'Null with `title`.', example: 10 })
  sides!: number | null;

  @Property(flag, { description: 'A die that shows its top face is rolled again, and added.' })
  open!: boolean;
}
