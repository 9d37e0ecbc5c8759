import { ObjectType } from '@nestjs/graphql';
import { DateView, dateOutput } from '../../core/api/fields/date.js';
import { Property } from '../../core/api/fields/property.js';
import { text, uuid } from '../../core/api/fields/types.js';
import { pageType } from '../../core/api/paging/page-type.js';

@ObjectType({ description: 'One item of a search or of the timeline.' })
export class Hit {
  @Property(text(), {
    description: 'character, place, chronicle, entry, or the kind of a deed.',
    example: 'character',
  })
  type!: string;

  @Property(uuid)
  id!: string;

  @Property(text(), {
    nullable: true,
    description: 'Entries and deeds have none.',
    example: 'connor',
  })
  slug!: string | null;

  @Property(text(), { example: 'Connor MacLeod' })
  title!: string;

  @Property(text(), { nullable: true, description: 'One line of its text, with no markup added.' })
  snippet!: string | null;

  @Property(dateOutput, { nullable: true, description: "A deed's or an entry's date, or a birth." })
  date!: DateView | null;

  @Property(uuid, { nullable: true, description: 'For an entry, the chronicle that it is in.' })
  chronicleId!: string | null;
}

export const HitPage = pageType(Hit);
