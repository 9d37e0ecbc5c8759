import { InputType } from '@nestjs/graphql';
import { AnnotationsInput } from '../../../core/annotations/annotations.dto.js';
import { json, listOf } from '../../../core/api/fields/containers.js';
import { dateInput } from '../../../core/api/fields/date.js';
import { IntersectionOf } from '../../../core/api/fields/intersection.js';
import { OptionalProperty, Property } from '../../../core/api/fields/property.js';
import { idOrSlug } from '../../../core/api/fields/reference.js';
import { flag, integer, line, visibility } from '../../../core/api/fields/types.js';
import { KnownToInput } from '../../../core/visibility/known-to.dto.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import type { JsonObject } from '../../../domain/json/json-object.js';
import { MAX_DICE, type SuppliedRolls } from '../../../domain/rules/dice/dice.js';
import type { Stakes } from '../../../domain/rules/duelling/swordplay.js';
import type { Visibility } from '../../../domain/visibility.js';
import { LIMITS } from '../../../platform/limits.js';
import {
  DiceInput,
  OVERRIDE,
  PLAN_VISIBILITY,
  suppliedRolls,
} from '../../deeds/dto/deed-input.dto.js';
import { stakes } from './stakes.js';

const PLACE = { optional: true, nullable: true, example: 'silvercup-studios' };
const HOLY_GROUND = { optional: true, description: "By default the place's.", example: false };

function OwnDiceProperty(): PropertyDecorator {
  return OptionalProperty(listOf(idOrSlug, LIMITS.fightersInDuel), {
    description: 'The fighters who roll real dice. A move stops for each of their rolls.',
    example: [],
  });
}

@InputType()
export class DuelTermsInput extends IntersectionOf(DiceInput, AnnotationsInput) {
  @OptionalProperty(stakes, { description: 'What ends the duel. The `head` by default.' })
  stakes?: Stakes;

  @OptionalProperty(flag, {
    description:
      "True if the service referees each blow, and false if the table fights. By default as in the ruleset's `swordplay`, or true with `auto`.",
  })
  refereed?: boolean;

  @OptionalProperty(listOf(idOrSlug, 2), {
    description: 'The combatants whose moves the server makes.',
    example: [],
  })
  auto?: string[];

  @OwnDiceProperty()
  ownDice?: string[];

  @OptionalProperty(dateInput, {
    nullable: true,
    description: "The campaign's present if left out.",
  })
  date?: StoryDate | null;

  @Property(idOrSlug, PLACE)
  place?: string | null;

  @Property(flag, HOLY_GROUND)
  holyGround?: boolean;

  @OptionalProperty(visibility, { description: `The duel's deeds inherit it. ${PLAN_VISIBILITY}` })
  visibility?: Visibility;

  @KnownToInput()
  knownTo?: string[];

  @Property(flag, OVERRIDE)
  override?: boolean;
}

@InputType({
  description: 'A player gives only `combatants`, `stakes`, `refereed`, `place` and annotations.',
})
export class DuelInput extends DuelTermsInput {
  @Property(listOf(idOrSlug, 2), {
    description: 'Two living characters.',
    example: ['connor', 'kurgan'],
  })
  combatants!: string[];
}

@InputType()
export class DuelPatch extends AnnotationsInput {
  @OptionalProperty(visibility, {
    description: "The duel's deeds follow, except one that was hidden further than the duel.",
  })
  visibility?: Visibility;

  @KnownToInput()
  knownTo?: string[];

  @OwnDiceProperty()
  ownDice?: string[];
}

/** The fields shared by every write to an open duel. */
@InputType({ isAbstract: true })
export class ExchangeInput {
  @OptionalProperty(integer(1), {
    description: 'The number that this exchange is to have. It is refused if another came first.',
    example: 2,
  })
  exchange?: number;

  @OptionalProperty(suppliedRolls, {
    description: "The faces that the table rolled, by name. The beheading's may be among them.",
    example: {},
  })
  rolls?: SuppliedRolls;

  @Property(flag, OVERRIDE)
  override?: boolean;
}

@InputType()
export class ResolveInput extends ExchangeInput {
  @Property(json, {
    optional: true,
    description: 'Choices for the beheading, if the duel ends in one.',
    example: {},
  })
  choices?: JsonObject;

  @OptionalProperty(flag, {
    description:
      'From now on the fighter holds back a killing blow, and spares the loser. In a `resolve`, all but those in `auto` do.',
    example: false,
  })
  spare?: boolean;
}

@InputType()
export class MoveInput extends ResolveInput {
  @Property(idOrSlug, { example: 'connor' })
  character!: string;

  @Property(line(), { description: "One of the character's `options`.", example: 'slash' })
  move!: string;

  @OptionalProperty(idOrSlug, { description: 'A fighter of the other side.', example: 'kurgan' })
  target?: string;

  @OptionalProperty(json, {
    rest: true,
    description:
      'Further fields that the ruleset allows in a move. In REST they may also be given next to `move`.',
    example: {},
  })
  details?: JsonObject;
}

@InputType()
export class RollInput {
  @OptionalProperty(listOf(integer(1), MAX_DICE), {
    description: 'What each die shows. If left out, the server rolls.',
    example: [7, 3, 10],
  })
  faces?: number[];

  @OptionalProperty(integer(1), { description: 'The number of the exchange that awaits the roll.' })
  exchange?: number;

  @OptionalProperty(integer(1), {
    description: "The `awaitedRoll`'s number. With `exchange`, it makes a late repeat fail.",
  })
  number?: number;
}

@InputType()
export class JoinInput extends ExchangeInput {
  @Property(idOrSlug, { example: 'ramirez' })
  character!: string;

  @Property(idOrSlug, { description: 'The combatant whom they fight for.', example: 'connor' })
  side!: string;

  @OptionalProperty(flag, { description: "The server makes the newcomer's moves.", example: false })
  auto?: boolean;
}

@InputType()
export class MoveToInput extends ExchangeInput {
  @Property(idOrSlug, PLACE)
  place?: string | null;

  @Property(flag, HOLY_GROUND)
  holyGround?: boolean;
}

@InputType()
export class BreakOffInput extends ExchangeInput {
  @OptionalProperty(idOrSlug, {
    description:
      'The fighter who tries to break off. If left out, all the fighters that this key may move.',
    example: 'connor',
  })
  character?: string;
}
