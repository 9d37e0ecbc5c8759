import { ObjectType } from '@nestjs/graphql';
import { listOf, nested } from '../../core/api/fields/containers.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { idOrSlug, type Reference } from '../../core/api/fields/reference.js';
import { decimal, integer, text } from '../../core/api/fields/types.js';
import { characterReference } from '../../core/references/reference-fields.js';
import { DEFAULT_TRIALS } from '../../domain/rules/duelling/odds.js';
import type { Stakes } from '../../domain/rules/duelling/swordplay.js';
import { LIMITS } from '../../platform/limits.js';
import { stakes } from '../duels/dto/stakes.js';

export function SeedProperty(): PropertyDecorator {
  return OptionalProperty(text(LIMITS.nameLength), {
    description: 'Any text. The same seed, sheets and trials give the same odds.',
  });
}

export function IntervalProperty(): PropertyDecorator {
  return Property(listOf(decimal(0, 1), 2), {
    description: "The low and high ends of Wilson's interval, at 95%.",
    example: [0.59, 0.65],
  });
}

@Parameters()
export class OddsQuery {
  @Property(idOrSlug, { example: 'connor' })
  a!: string;

  @Property(idOrSlug, { example: 'kurgan' })
  b!: string;

  @OptionalProperty(stakes, { description: 'What the duel is for: `head` unless stated.' })
  stakes?: Stakes;

  @OptionalProperty(integer(1, LIMITS.oddsTrials), {
    description: `How many duels to fight: ${DEFAULT_TRIALS} unless stated.`,
  })
  trials?: number;

  @SeedProperty()
  seed?: string;
}

@ObjectType({ description: 'How often one fighter took the head, or won for lesser stakes.' })
export class Chance {
  @Property(characterReference)
  character!: Reference;

  @Property(integer(), { example: 620 })
  wins!: number;

  @Property(decimal(0, 1), { description: 'The share of all the trials.', example: 0.62 })
  chance!: number;

  @IntervalProperty()
  interval!: readonly number[];

  @Property(integer(), {
    description: "How many times this fighter destroyed the other's body. These are not `wins`.",
    example: 0,
  })
  destroyed!: number;
}

@ObjectType()
export class Odds {
  @Property(nested(() => Chance))
  a!: Chance;

  @Property(nested(() => Chance))
  b!: Chance;

  @Property(integer(), {
    description: 'How many duels ended with neither a win nor a destroyed body.',
    example: 0,
  })
  unfinished!: number;

  @Property(integer(), {
    nullable: true,
    description: 'The usual length: the median of the duels that were finished, if any was.',
    example: 6,
  })
  rounds!: number | null;

  @Property(integer(), { example: DEFAULT_TRIALS })
  trials!: number;

  @Property(text())
  seed!: string;
}
