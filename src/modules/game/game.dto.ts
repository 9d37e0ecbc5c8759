import { ObjectType } from '@nestjs/graphql';
import { OptionalProperty, Property } from '../../core/api/fields/property.js';
import { Reference } from '../../core/api/fields/reference.js';
import { flag } from '../../core/api/fields/types.js';
import { nested } from '../../core/api/fields/containers.js';
import { pageType, UNCERTAIN_DESCRIPTION } from '../../core/api/paging/page-type.js';
import type { Page } from '../../core/api/paging/page.js';
import { characterReference } from '../../core/references/reference-fields.js';
import { Gathering, Prize } from './game-deeds.dto.js';

const RemainingPage = pageType(Reference, characterReference, 'Remaining');

@ObjectType()
export class Game {
  @Property(nested(() => RemainingPage), { description: 'The immortals who are alive, by name.' })
  remaining!: Page<Reference>;

  @Property(nested(() => Gathering), { nullable: true })
  gathering!: Gathering | null;

  @Property(nested(() => Prize), { nullable: true, description: 'The last Prize that was won.' })
  prize!: Prize | null;

  @OptionalProperty(flag, { description: UNCERTAIN_DESCRIPTION })
  uncertain?: boolean;
}
