import { ObjectType } from '@nestjs/graphql';
import { dateInput, dateOutput, DateView } from '../../core/api/fields/date.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { idOrSlug, type Reference } from '../../core/api/fields/reference.js';
import { choice, line, text, uuid, visibility } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';
import { DatedQuery, PageQuery } from '../../core/api/paging/page.js';
import { UncertainProperty } from '../../core/records/timing.dto.js';
import { placeReference } from '../../core/references/reference-fields.js';
import type { StoryDate } from '../../domain/dates/story-date.js';
import type { Visibility } from '../../domain/visibility.js';
import { DEED_KIND_NAMES } from '../deeds/deed-kinds.js';
import type { DeedKindName } from '../deeds/dto/deed.dto.js';
import { SEARCH_TYPES, type SearchType } from './searched-texts.js';

@Parameters()
export class SearchQuery extends PageQuery {
  @Property(line(), {
    description: 'Words to find, in any letter case and with or without accents.',
    example: 'mcleod',
  })
  q!: string;

  @OptionalProperty(choice('SearchType', SEARCH_TYPES))
  type?: SearchType;
}

@Parameters()
export class TimelineQuery extends DatedQuery {
  @OptionalProperty(idOrSlug, {
    description:
      "Has a part in a deed or a story event, or is an entry's subject, its author or mentioned in it.",
  })
  character?: string;

  @OptionalProperty(idOrSlug, { description: 'At this place, or at one within it.' })
  place?: string;

  @OptionalProperty(dateInput, { description: 'At or after the start of this date.' })
  from?: StoryDate;

  @OptionalProperty(dateInput, { description: 'At or before the end of this date.' })
  to?: StoryDate;

  @OptionalProperty(choice('TimelineType', [...DEED_KIND_NAMES, 'story-event', 'entry']))
  type?: DeedKindName | 'story-event' | 'entry';
}

@ObjectType({ description: 'One item of a search or of the timeline.' })
export class Hit {
  @Property(text(), {
    description: 'The kind of record or of deed, or `duel`.',
    example: 'character',
  })
  type!: string;

  @Property(uuid)
  id!: string;

  @Property(text(), {
    nullable: true,
    description: 'Only characters, places, groups and chronicles have one.',
    example: 'connor',
  })
  slug!: string | null;

  @Property(text(), { example: 'Connor MacLeod' })
  title!: string;

  @Property(text(), { nullable: true, description: 'One line of its text, with no markup added.' })
  snippet!: string | null;

  @OptionalProperty(visibility, {
    description: 'Given if the snippet is of a secret alias, role, field or `storytellerNotes`.',
  })
  snippetVisibility?: Visibility;

  @Property(dateOutput, { nullable: true, description: "Its date, or a character's birth." })
  date!: DateView | null;

  @Property(placeReference, { nullable: true, description: 'Where it happened.' })
  place!: Reference | null;

  @Property(visibility, {
    description: 'Its own. It may also be hidden along with someone whom it names.',
  })
  visibility!: Visibility;

  @OptionalProperty(uuid, { description: 'The victor or killer, if it has one whom you see.' })
  victorId?: string;

  @OptionalProperty(visibility, { description: 'That of a beheading, a death or a report.' })
  victorVisibility?: Visibility;

  @Property(uuid, { nullable: true, description: 'For an entry, the chronicle that it is in.' })
  chronicleId!: string | null;

  @UncertainProperty()
  uncertain?: boolean;
}

export const HitPage = pageType(Hit);
