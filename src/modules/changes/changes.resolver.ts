import { Args, Resolver } from '@nestjs/graphql';
import { RequestOrigin } from '../../core/api/http/public-url.js';
import { MutationField, QueryField, SubscriptionField } from '../../core/api/operations/graphql.js';
import { CurrentScope, type Scope } from '../../core/auth/scope.js';
import { ChangesQuery, FeedMessage, FeedPage, FollowQuery } from './change.dto.js';
import { ChangesService } from './changes.service.js';
import {
  FeedSubscriptionsService,
  type FeedSubscription,
} from './streams/feed-subscriptions.service.js';
import { StreamToken } from './streams/stream-token.dto.js';
import { StreamTokensService } from './streams/stream-tokens.service.js';

@Resolver()
export class ChangesResolver {
  constructor(
    private readonly service: ChangesService,
    private readonly tokens: StreamTokensService,
  ) {}

  @QueryField(() => FeedPage, 'Lists what has changed.', { allow: 'readers' })
  changes(@CurrentScope() scope: Scope, @Args() query: ChangesQuery): Promise<FeedPage> {
    return this.service.list(scope, query);
  }

  @MutationField(() => StreamToken, "Gives a token for a browser's EventSource. It needs a key.", {
    allow: 'readers',
    as: true,
  })
  createStreamToken(
    @CurrentScope() scope: Scope,
    @RequestOrigin() origin: string,
  ): Promise<StreamToken> {
    return this.tokens.create(scope, origin);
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
