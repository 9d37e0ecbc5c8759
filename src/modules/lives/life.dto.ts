import { ObjectType } from '@nestjs/graphql';
import { nested } from '../../core/api/fields/containers.js';
import { DateView } from '../../core/api/fields/date.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { idOrSlug, Reference } from '../../core/api/fields/reference.js';
import { decimal, flag, text, uuid, visibility } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { PageQuery } from '../../core/api/paging/page.js';
import { characterReference } from '../../core/references/reference-fields.js';
import type { CharacterKind } from '../../domain/rules/character-state.js';
import type { Visibility } from '../../domain/visibility.js';
import { characterKind, status, type Status } from '../characters/character.dto.js';
import type { Manner } from '../deaths/death-row.js';
import { manner } from '../deaths/death-summary.dto.js';

@Parameters()
export class LifeQuery extends PageQuery {
  @OptionalProperty(idOrSlug, {
    description: 'This character, and all who share a story event, a deed or a duel with them.',
  })
  character?: string;

  @OptionalProperty(idOrSlug, {
    description: 'A story event, a deed or a duel puts them at this place, or at one within it.',
  })
  place?: string;
}

@ObjectType({ description: 'A date, with the years between which it may lie.' })
export class LifeDate extends DateView {
  @Property(decimal(), {
    nullable: true,
    description:
      'Counted as `year` is, and ten years earlier if approximate. Null for an open end.',
    example: 1985.0014,
  })
  earliestYear!: number | null;

  @Property(decimal(), { nullable: true, example: 1985.9986 })
  latestYear!: number | null;
}

const lifeDate = nested(() => LifeDate);

@ObjectType({ description: 'A deed that marks a life, in brief.' })
export class LifeDeed {
  @Property(uuid)
  id!: string;

  @Property(text(), { description: "The deed's kind.", example: 'beheading' })
  kind!: string;

  @Property(lifeDate)
  date!: LifeDate;

  @Property(visibility)
  visibility!: Visibility;
}

@ObjectType({ description: 'The deed that ended a life, in brief.' })
export class LifeEnd extends LifeDeed {
  @Property(manner)
  manner!: Manner;

  @Property(characterReference, { nullable: true })
  killer!: Reference | null;

  @Property(visibility, { description: 'Who knows the killer. `public` if you read none.' })
  victorVisibility!: Visibility;
}

@ObjectType({ description: 'As much of a character as a drawing needs.' })
export class Life {
  @Property(characterReference)
  character!: Reference;

  @Property(characterKind)
  kind!: CharacterKind;

  @Property(status)
  status!: Status;

  @Property(flag, { description: 'A mortal who is `dead` only because they would be over 120.' })
  presumed!: boolean;

  @Property(flag, { description: 'With asOf: `alive`, but perhaps not yet born.' })
  mayBeUnborn!: boolean;

  @Property(visibility)
  visibility!: Visibility;

  @Property(visibility, { description: 'Who knows their `kind`. `public` if you see no disguise.' })
  kindVisibility!: Visibility;

  @Property(lifeDate, { nullable: true })
  born!: LifeDate | null;

  @Property(nested(() => LifeDeed), {
    nullable: true,
    description: 'The First Death, or other deed, that made them an immortal.',
  })
  woke!: LifeDeed | null;

  @Property(nested(() => LifeEnd), { nullable: true })
  died!: LifeEnd | null;
}

export const LifePage = pageType(Life);
