import { Injectable } from '@nestjs/common';
import { Problem } from '../../core/api/problems/problem.js';
import { Authenticator } from '../../core/auth/authenticator.js';
import { CredentialsService } from '../../core/auth/credentials.service.js';
import type { Caller } from '../../core/auth/scope.js';
import { createSecret, hashSecret, isSecretOf } from '../../core/auth/secrets.js';
import { MaintenanceScheduler } from '../../platform/database/maintenance-scheduler.js';
import type { Identity } from '../identity/identity.dto.js';
import { IdentityService } from '../identity/identity.service.js';
import { InviteAcceptanceService } from '../invites/invite-acceptance.service.js';
import { AdminSessionsRepository } from './admin-sessions.repository.js';
import type { SessionInput } from './session.dto.js';

/** The secret for a browser's cookie, and who its holder is. */
export type Session = Identity & { readonly key: string };

const WRONG_KEY = 'This key is not valid, or has expired.';
const SPENT_LINK =
  'This link has been used or has expired. For a new one, start Quickening again in a terminal, or run "quickening sign-in".';

@Injectable()
export class SessionsService {
  constructor(
    private readonly repository: AdminSessionsRepository,
    private readonly authenticator: Authenticator,
    private readonly credentials: CredentialsService,
    private readonly identity: IdentityService,
    private readonly invites: InviteAcceptanceService,
    maintenance: MaintenanceScheduler,
  ) {
    maintenance.add(() => repository.deleteExpired());
  }

  /** Makes the token of a link that signs the admin in once. Undefined if there is no admin key. */
  async issueAdminToken(): Promise<string | undefined> {
    const keyHash = await this.credentials.findAdminKeyHash();
    if (!keyHash) return undefined;
    const { secret, hash } = createSecret('link');
    await this.repository.insertLink(hash, keyHash);
    return secret;
  }

  signIn(caller: Caller, { key, token }: SessionInput): Promise<Session> {
    if (key !== undefined && token === undefined)
      return this.open(caller, key.trim(), Problem.ofField('unauthorized', '/key', WRONG_KEY));
    if (key !== undefined || token === undefined)
      throw Problem.ofField('invalid-request', '/key', 'Send either a key or a token.');
    return isSecretOf('link', token)
      ? this.useAdminToken(caller, token)
      : this.invites.accept(caller, token);
  }

  /** A secret that the admin's link gave ends here. Any other key may be in use elsewhere, and stays. */
  signOut(key: string): Promise<void> {
    return this.repository.delete(hashSecret(key));
  }

  /** The browser gets a secret of its own, so the token that was printed is of no further use. */
  private async useAdminToken(caller: Caller, token: string): Promise<Session> {
    const { secret, hash } = createSecret('key');
    await this.repository.turnLinkIntoSession(hashSecret(token), hash);
    return this.open(caller, secret, new Problem('not-found', SPENT_LINK));
  }

  private async open(caller: Caller, key: string, refusal: Problem): Promise<Session> {
    const holder = await this.authenticator.findAndNote(key);
    if (!holder) throw refusal;
    return { ...(await this.identity.find({ ...caller, holder })), key };
  }
}
