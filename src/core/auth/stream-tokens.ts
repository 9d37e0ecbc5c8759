import { Injectable } from '@nestjs/common';
import { Db } from '../../platform/database/db.js';
import { MaintenanceScheduler } from '../../platform/database/maintenance-scheduler.js';
import { assertStorable } from '../api/fields/storable.js';
import type { OperationRequest } from '../api/operations/operation-request.js';
import { Problem } from '../api/problems/problem.js';
import { CampaignLookupRepository } from './campaign-lookup.repository.js';
import { CredentialsService } from './credentials.service.js';
import { KeyUsage } from './key-usage.js';
import type { KeyHolder, Scope } from './scope.js';
import { createSecret, hashSecret } from './secrets.js';
import { StreamTokensRepository } from './stream-tokens.repository.js';

/** What a token stands for. */
export interface StreamGrant {
  /** Null if the token is unknown, expired or for another campaign, or its key is no longer valid. */
  readonly holder: KeyHolder | null;
  readonly as?: string;
}

/**
 * Issues and recognises the tokens by which a browser's `EventSource`, which cannot send a header,
 * follows changes. It reconnects to the same URL, so an open stream keeps its token from expiring.
 */
@Injectable()
export class StreamTokens {
  constructor(
    private readonly db: Db,
    private readonly repository: StreamTokensRepository,
    private readonly campaigns: CampaignLookupRepository,
    private readonly credentials: CredentialsService,
    private readonly usage: KeyUsage,
    maintenance: MaintenanceScheduler,
  ) {
    maintenance.add(() => repository.deleteExpired(db));
  }

  async issue({ db, campaign, holder, as }: Scope): Promise<{ token: string; expiresAt: Date }> {
    if (!holder?.hash) throw new Problem('unauthorized', 'A token stands for a key. Send one.');
    const { secret, hash } = createSecret('stream');
    const token = { campaignId: campaign.id, hash, keyHash: holder.hash, readAs: as ?? null };
    return { token: secret, expiresAt: await this.repository.insert(db, token) };
  }

  async findGrant(campaign: string, token: string): Promise<StreamGrant> {
    assertStorable(campaign, ['campaign']);
    const campaignId = (await this.campaigns.find(campaign))?.campaign.id;
    const hash = hashSecret(token);
    const row = campaignId && (await this.repository.findUnexpired(this.db, { campaignId, hash }));
    if (!row) return { holder: null };
    const holder = await this.credentials.findHolderByHash(row.keyHash);
    this.usage.note(holder);
    return { holder, as: row.readAs ?? undefined };
  }

  /** Keeps the token of an open stream from expiring. Returns false once its longest life is over. */
  renew({ db, campaign }: Scope, token: string): Promise<boolean> {
    return this.repository.extend(db, { campaignId: campaign.id, hash: hashSecret(token) });
  }
}

/** A token says whom it reads as, so an `as` beside it, which could show more, is refused. */
export function readStreamToken({
  parameters: { token, as },
}: OperationRequest): string | undefined {
  if (token === undefined) return undefined;
  if (typeof token !== 'string')
    throw Problem.ofField('invalid-request', '/token', 'Send one token.');
  if (as === undefined) return token;
  throw Problem.ofField(
    'invalid-request',
    '/as',
    'Send `as` when you ask for the token, and not with it.',
  );
}
