import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { ADMIN_AUTHOR, type RevisionAuthor } from '../event-store/revisions/revision-header.js';
import { roleInOwnCampaign } from '../visibility/key-access.js';
import { CredentialsService } from './credentials.service.js';
import { KeyUsage } from './key-usage.js';
import type { KeyHolder } from './scope.js';

/** Finds the holder of a request's key. The result is remembered for the rest of the request. */
@Injectable()
export class Authenticator {
  private readonly holders = new WeakMap<FastifyRequest, Promise<KeyHolder | null>>();

  constructor(
    private readonly credentials: CredentialsService,
    private readonly usage: KeyUsage,
  ) {}

  /** Returns null if the request has no key or an invalid one. */
  authenticate(request: FastifyRequest): Promise<KeyHolder | null> {
    const key = bearerKeyOf(request);
    const holder =
      this.holders.get(request) ?? (key ? this.findAndNote(key) : Promise.resolve(null));
    this.holders.set(request, holder);
    return holder;
  }

  /** Like `authenticate`, but also accepts a Storyteller's key to a deleted campaign. */
  async authenticateEvenIfDeleted(request: FastifyRequest): Promise<KeyHolder | null> {
    const key = bearerKeyOf(request);
    return (await this.authenticate(request)) ?? (key ? this.credentials.findRestorer(key) : null);
  }

  /** Finds any key's holder, and notes that the key was used. */
  async findAndNote(key: string): Promise<KeyHolder | null> {
    const holder = await this.credentials.findHolder(key);
    this.usage.note(holder);
    return holder;
  }
}

export function bearerKeyOf({ headers }: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
}

/** How a revision that this key writes names its author. */
export function toSignature(holder: KeyHolder, actingFor: string | null): RevisionAuthor {
  const { name, role } = holder.admin ? ADMIN_AUTHOR : holder;
  return { name, role: roleInOwnCampaign(role), actingFor };
}

/** The `author` of the events that this key writes. */
export function toAuthorId(holder: KeyHolder): string {
  return holder.admin ? 'admin' : holder.id;
}
