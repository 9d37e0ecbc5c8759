import { Args, Resolver } from '@nestjs/graphql';
import { QueryField, SubscriptionField } from '../../core/api/operations/graphql.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { ChangesQuery, FeedMessage, FeedPage, FollowQuery } from './change.dto.js';
import { ChangesService } from './changes.service.js';
import {
  FeedSubscriptionsService,
  type FeedSubscription,
} from './streams/feed-subscriptions.service.js';

@Resolver()
export class ChangesResolver {
  constructor(private readonly service: ChangesService) {}

  @QueryField(() => FeedPage, 'Lists what has changed.', { allow: 'readers' })
  changes(@CurrentScope() scope: Scope, @Args() query: ChangesQuery): Promise<FeedPage> {
    return this.service.list(scope, query);
  }
}

/** A separate class, since the subscription has the same name as the query. */
@Resolver()
export class LiveChangesResolver {
  constructor(private readonly subscriptions: FeedSubscriptionsService) {}

  @SubscriptionField(
    () => FeedMessage,
    'Sends what has changed, and then each change as it comes.',
    { allow: 'readers' },
  )
  changes(@CurrentScope() scope: Scope, @Args() query: FollowQuery): Promise<FeedSubscription> {
    return this.subscriptions.subscribe(scope, query);
  }
}
