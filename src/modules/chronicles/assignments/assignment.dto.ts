import { ObjectType } from '@nestjs/graphql';
import { characterReference, PeriodView } from '../../characters/character.dto.js';
import { Property } from '../../../core/api/fields/property.js';
import type { Reference } from '../../../core/api/fields/reference.js';
import { pageType } from '../../../core/api/paging/page-type.js';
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
