import { Injectable } from '@nestjs/common';
import { toPublicUrl } from '../../../core/api/http/public-url.js';
import type { Scope } from '../../../core/auth/scope.js';
import { StreamTokens } from '../../../core/auth/stream-tokens.js';
import { IdempotencyStore } from '../../../core/event-store/idempotency-store.js';
import { Config } from '../../../platform/config.js';
import type { StreamToken } from './stream-token.dto.js';

@Injectable()
export class StreamTokensService {
  constructor(
    private readonly tokens: StreamTokens,
    private readonly idempotency: IdempotencyStore,
    private readonly config: Config,
  ) {}

  /** It does not lock the campaign, so that a reader never waits for an import. */
  create(scope: Scope, requestOrigin: string): Promise<StreamToken> {
    const { campaign, write } = scope;
    return scope.db.transaction(async (db) => {
      await db.lock(`stream tokens of ${write.author}`);
      return this.idempotency.runOnce({ db, write }, campaign.id, async () => {
        const { token, expiresAt } = await this.tokens.issue({ ...scope, db });
        // The URL has the campaign's id, since its slug can change while the stream is open.
        const path = `/v1/campaigns/${campaign.id}/changes?token=${token}`;
        const url = toPublicUrl(this.config, requestOrigin, path);
        return { token, url, expiresAt: expiresAt.toISOString() };
      });
    });
  }
}
