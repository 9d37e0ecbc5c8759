import { dateInput } from '../../../core/api/fields/date.js';
import { OptionalProperty, Parameters } from '../../../core/api/fields/property.js';
import { idOrSlug } from '../../../core/api/fields/reference.js';
import { DatedQuery } from '../../../core/api/paging/page.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';

@Parameters()
export class DeedFilters extends DatedQuery {
  @OptionalProperty(idOrSlug, { description: 'Anyone who has a part in the deed.' })
  character?: string;

  @OptionalProperty(idOrSlug)
  place?: string;

  @OptionalProperty(dateInput, { description: 'Placed at or after the start of this date.' })
  from?: StoryDate;

  @OptionalProperty(dateInput, { description: 'Placed at or before the end of this date.' })
  to?: StoryDate;
}
