import { InputType, ObjectType } from '@nestjs/graphql';
import { manyOf, nested } from '../../core/api/fields/containers.js';
import { dateInput } from '../../core/api/fields/date.js';
import { OptionalProperty, Property } from '../../core/api/fields/property.js';
import { idOrSlug } from '../../core/api/fields/reference.js';
import { integer, line, slug, text, uuid } from '../../core/api/fields/types.js';
import { AudienceScalar } from '../../core/api/graphql/audience-scalar.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { JsonObject } from '../../domain/json/json-object.js';
import { Campaign } from '../../modules/campaigns/campaign.dto.js';
import { rulesetOptions } from '../../modules/rulesets/ruleset-fields.js';
import { LIMITS } from '../../platform/limits.js';

@InputType()
export class ForkInput {
  @Property(line(), { example: 'The Kurgan wins' })
  name!: string;

  @OptionalProperty(slug)
  slug?: string;

  @OptionalProperty(uuid, { description: 'Forks the campaign as it was after this revision.' })
  revision?: string;

  @OptionalProperty(dateInput, { description: 'Keeps the world up to the end of this date.' })
  until?: StoryDate;

  @OptionalProperty(line(), { description: 'Judges the same story by this ruleset.' })
  ruleset?: string;

  @OptionalProperty(rulesetOptions, {
    description: "The ruleset's, in place of the campaign's own.",
  })
  options?: JsonObject;

  @OptionalProperty(
    { ...idOrSlug, graphql: () => AudienceScalar },
    {
      description:
        "Copies only what this reader reads: `public`, `watchers`, or a character's id or slug for their player.",
    },
  )
  as?: string;
}

@ObjectType()
export class Loss {
  @Property(uuid, {
    nullable: true,
    description: 'The id of the character, deed or duel in the source. Null for an option.',
  })
  id!: string | null;

  @Property(text(), { example: 'the sheet of Connor MacLeod' })
  summary!: string;

  @Property(text(), { example: 'It belongs to the former ruleset.' })
  reason!: string;
}

@ObjectType()
export class LossGroup {
  @Property(text(), {
    description: '`option`, `sheet`, `dice`, `duel`, or a kind of deed such as `beheading`.',
    example: 'sheet',
  })
  kind!: string;

  @Property(integer(), { example: 1 })
  count!: number;

  @Property(manyOf(nested(() => Loss)), { description: `The first ${LIMITS.forkLosses}.` })
  items!: Loss[];
}

@ObjectType()
export class Fork extends Campaign {
  @Property(text(), { description: "A Storyteller's key to the fork. It is shown only this once." })
  key!: string;

  @Property(manyOf(nested(() => LossGroup)), {
    description: 'What the fork lacks or has changed, besides what `until` and `as` leave out.',
  })
  notCarriedOver!: LossGroup[];
}
