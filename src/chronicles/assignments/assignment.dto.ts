import { ObjectType } from '@nestjs/graphql';
import { characterReference, PeriodView } from '../../characters/character.dto.js';
import { Property } from '../../platform/fields/property.js';
import type { Reference } from '../../platform/fields/reference.js';
import { pageType } from '../../platform/paging/page-type.js';
import { chronicleReference } from '../chronicle.dto.js';

@ObjectType()
export class Assignment extends PeriodView {
  @Property(characterReference)
  watcher!: Reference;

  @Property(characterReference)
  subject!: Reference;

  @Property(chronicleReference)
  chronicle!: Reference;
}

export const AssignmentPage = pageType(Assignment);
