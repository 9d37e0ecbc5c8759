import { DEED_KINDS, type DeedKind } from '../../deeds/dto/deed.dto.js';
import type { StoryDate } from '../../dates/story-date.js';
import { typedDate } from '../../platform/fields/date.js';
import { Parameters } from '../../platform/fields/parameters.js';
import { Property } from '../../platform/fields/property.js';
import { idOrSlug } from '../../platform/fields/reference.js';
import { choice } from '../../platform/fields/types.js';
import { DatedQuery } from '../../platform/paging/keyset.js';

@Parameters()
export class TimelineQuery extends DatedQuery {
  @Property(idOrSlug, {
    optional: true,
    description: "Has a part in a deed, or is an entry's subject, its author or mentioned in it.",
  })
  character?: string;

  @Property(idOrSlug, { optional: true, description: 'Leaves out entries, which have no place.' })
  place?: string;

  @Property(typedDate, { optional: true, description: 'At or after the start of this date.' })
  from?: StoryDate;

  @Property(typedDate, { optional: true, description: 'At or before the end of this date.' })
  to?: StoryDate;

  @Property(choice('TimelineType', [...DEED_KINDS, 'entry']), { optional: true })
  type?: DeedKind | 'entry';
}
