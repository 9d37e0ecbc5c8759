import { ObjectType } from '@nestjs/graphql';
import { listOf, nested } from '../../core/api/fields/containers.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import type { Reference } from '../../core/api/fields/reference.js';
import { decimal, integer, text } from '../../core/api/fields/types.js';
import { characterReference } from '../../core/references/reference-fields.js';
import { DEFAULT_GAME_WORK } from '../../domain/rules/duelling/game-odds.js';
import { DEFAULT_TRIALS } from '../../domain/rules/duelling/odds.js';
import { LIMITS } from '../../platform/limits.js';
import { IntervalProperty, SeedProperty } from './odds.dto.js';

@Parameters()
export class GameOddsQuery {
  @OptionalProperty(integer(1, LIMITS.gameOddsWork), {
    description: `How many times to play the Game out. Unless stated, ${DEFAULT_GAME_WORK} divided by the number who remain, and ${DEFAULT_TRIALS} at most. Characters × trials may be up to ${LIMITS.gameOddsWork}.`,
  })
  trials?: number;

  @SeedProperty()
  seed?: string;
}

@ObjectType({ description: 'How often one immortal was the last of their Game.' })
export class Contender {
  @Property(characterReference)
  character!: Reference;

  @Property(decimal(0, 1), { description: 'The share of all the trials.', example: 0.62 })
  chance!: number;

  @IntervalProperty()
  interval!: readonly number[];

  @OptionalProperty(integer(), {
    description: 'The Game whose Prize this is the chance of, if the reader knows of several.',
  })
  game?: number;
}

@ObjectType()
export class GameOdds {
  @Property(
    listOf(
      nested(() => Contender),
      LIMITS.gameOddsCharacters,
    ),
    {
      description: 'Everyone who remains, likeliest first.',
    },
  )
  items!: readonly Contender[];

  @Property(integer(), { example: DEFAULT_TRIALS })
  trials!: number;

  @Property(text())
  seed!: string;
}
