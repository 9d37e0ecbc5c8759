import { ObjectType } from '@nestjs/graphql';
import { Property } from '../../../core/api/fields/property.js';
import { Reference } from '../../../core/api/fields/reference.js';
import { pageType } from '../../../core/api/paging/page-type.js';
import { PeriodView } from '../../../core/records/period.dto.js';
import {
  characterReference,
  chronicleReference,
} from '../../../core/references/reference-fields.js';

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
