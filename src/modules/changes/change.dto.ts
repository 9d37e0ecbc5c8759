import { ObjectType } from '@nestjs/graphql';
import { manyOf, nested } from '../../core/api/fields/containers.js';
import { OptionalProperty, Parameters, Property } from '../../core/api/fields/property.js';
import { choice, flag, integer, text, uuid } from '../../core/api/fields/types.js';
import { DEFAULT_PAGE_SIZE, LIMITS } from '../../platform/limits.js';
import { RECORD_TYPES, type RecordType } from './feed-subjects.js';

const OPS = ['upsert', 'delete'] as const;

export const recordType = choice('RecordType', RECORD_TYPES);

@ObjectType({ description: 'A record to read again, or to forget.' })
export class FeedItem {
  @Property(recordType)
  type!: RecordType;

  @Property(uuid)
  id!: string;

  @Property(text(), { nullable: true, description: 'For a delete, the last one that was shown.' })
  slug!: string | null;

  @Property(choice('FeedOp', OPS), { description: '`delete` if it is gone, or is now hidden.' })
  op!: (typeof OPS)[number];

  @Property(flag, {
    description:
      'True if the record was made, revealed or brought back since you last caught up. False for a change or a delete.',
  })
  isNew!: boolean;
}

@ObjectType()
export class FeedMessage extends FeedItem {
  @Property(text(), { description: 'Give it as `after` to go on from this item.' })
  cursor!: string;
}

@ObjectType()
export class FeedPage {
  @Property(manyOf(nested(() => FeedItem)), { description: 'Empty once you have caught up.' })
  items!: FeedItem[];

  @Property(text(), { description: 'Give it as `after` next time.' })
  nextCursor!: string;
}

@Parameters()
export class FollowQuery {
  @OptionalProperty(text(LIMITS.cursorLength), {
    description: 'A cursor of this feed, or `now`. Without one, the feed starts at its beginning.',
  })
  after?: string;
}

@Parameters()
export class ChangesQuery extends FollowQuery {
  @OptionalProperty(integer(1, LIMITS.pageSize), {
    graphqlName: 'first',
    description: `How many to give; ${DEFAULT_PAGE_SIZE} by default.`,
  })
  limit?: number;
}
