import type { DeedKindName } from '../../deeds/dto/deed.dto.js';
import { DEED_KIND_NAMES } from '../../deeds/deed-kinds.js';
import type { StoryDate } from '../../../domain/dates/story-date.js';
import { dateInput } from '../../../core/api/fields/date.js';
import { Parameters, Property } from '../../../core/api/fields/property.js';
import { idOrSlug } from '../../../core/api/fields/reference.js';
import { choice } from '../../../core/api/fields/types.js';
import { DatedQuery } from '../../../core/api/paging/page.js';

@Parameters()
export class TimelineQuery extends DatedQuery {
  @Property(idOrSlug, {
    optional: true,
    description: "Has a part in a deed, or is an entry's subject, its author or mentioned in it.",
  })
  character?: string;

  @Property(idOrSlug, { optional: true, description: 'Leaves out entries, which have no place.' })
  place?: string;

  @Property(dateInput, { optional: true, description: 'At or after the start of this date.' })
  from?: StoryDate;

  @Property(dateInput, { optional: true, description: 'At or before the end of this date.' })
  to?: StoryDate;

  @Property(choice('TimelineType', [...DEED_KIND_NAMES, 'entry']), { optional: true })
  type?: DeedKindName | 'entry';
}
