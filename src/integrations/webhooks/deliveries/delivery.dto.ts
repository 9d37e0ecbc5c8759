import { ObjectType } from '@nestjs/graphql';
import { manyOf, nested } from '../../../core/api/fields/containers.js';
import { Property } from '../../../core/api/fields/property.js';
import { choice, integer, text, uuid } from '../../../core/api/fields/types.js';
import { SameInEveryView } from '../../../core/api/graphql/cache-keys.js';
import { pageType } from '../../../core/api/paging/page-type.js';
import { FeedItem } from '../../../modules/changes/change.dto.js';
import { DELIVERY_STATUSES, type DeliveryStatus } from './delivery.entity.js';

const example = '2026-03-07T21:30:00.000Z';

@ObjectType()
@SameInEveryView()
export class Delivery {
  @Property(uuid, { description: 'Sent as `webhook-id`, at every attempt.' })
  id!: string;

  @Property(manyOf(nested(() => FeedItem)), {
    description: 'One change, or for Discord all the changes in one message.',
  })
  changes!: FeedItem[];

  @Property(choice('DeliveryStatus', DELIVERY_STATUSES), {
    description: '`withheld` if the role no longer saw the record at the time of sending.',
  })
  status!: DeliveryStatus;

  @Property(integer(), { example: 1 })
  attempts!: number;

  @Property(integer(), { nullable: true, description: 'Of the last attempt.', example: 204 })
  responseStatus!: number | null;

  @Property(text(), {
    nullable: true,
    description: "Why the last attempt had no reply, or Discord's reason for refusing it.",
  })
  error!: string | null;

  @Property(text(), { example })
  createdAt!: string;

  @Property(text(), { nullable: true, description: 'When it was last tried.', example })
  attemptedAt!: string | null;
}

export const DeliveryPage = pageType(Delivery);
