import type { DeedKindName } from '../../deeds/dto/deed.dto.js';
import { DEED_KIND_NAMES } from '../../deeds/deed-kinds.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import { dateInput } from '../../../core/api/fields/date.js';
import { OptionalProperty, Parameters } from '../../../core/api/fields/property.js';
import { idOrSlug } from '../../../core/api/fields/reference.js';
import { choice } from '../../../core/api/fields/types.js';
import { DatedQuery } from '../../../core/api/paging/page.js';

@Parameters()
export class TimelineQuery extends DatedQuery {
  @OptionalProperty(idOrSlug, {
    description: "Has a part in a deed, or is an entry's subject, its author or mentioned in it.",
  })
  character?: string;

  @OptionalProperty(idOrSlug, { description: 'Leaves out entries, which have no place.' })
  place?: string;

  @OptionalProperty(dateInput, { description: 'At or after the start of this date.' })
  from?: StoryDate;

  @OptionalProperty(dateInput, { description: 'At or before the end of this date.' })
  to?: StoryDate;

  @OptionalProperty(choice('TimelineType', [...DEED_KIND_NAMES, 'entry']))
  type?: DeedKindName | 'entry';
}
