import { dateInput } from '../../../core/api/fields/date.js';
import { Parameters, Property } from '../../../core/api/fields/property.js';
import { idOrSlug } from '../../../core/api/fields/reference.js';
import { DatedQuery } from '../../../core/api/paging/page.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';

@Parameters()
export class DeedFilters extends DatedQuery {
  @Property(idOrSlug, { optional: true, description: 'Anyone who has a part in the deed.' })
  character?: string;

  @Property(idOrSlug, { optional: true })
  place?: string;

  @Property(dateInput, {
    optional: true,
    description: 'Placed at or after the start of this date.',
  })
  from?: StoryDate;

  @Property(dateInput, { optional: true, description: 'Placed at or before the end of this date.' })
  to?: StoryDate;
}
