import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { CredentialsService } from './credentials.service.js';
import type { KeyHolder } from './scope.js';

/** Finds whose key a request carries, once for each request. */
@Injectable()
export class Authenticator {
  private readonly known = new WeakMap<FastifyRequest, Promise<KeyHolder | null>>();

  constructor(private readonly credentials: CredentialsService) {}

  /** Null if there is no key, or if it is not valid. */
  authenticate(request: FastifyRequest): Promise<KeyHolder | null> {
    const key = keyIn(request);
    const holder =
      this.known.get(request) ?? (key ? this.credentials.findHolder(key) : Promise.resolve(null));
    this.known.set(request, holder);
    return holder;
  }
}

export function keyIn({ headers }: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
}

export function toAuthorId(holder: KeyHolder): string {
  return holder.admin ? 'admin' : holder.id;
}
