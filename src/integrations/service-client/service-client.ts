import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { z } from 'zod';
import { CommandError } from '../../platform/command-error.js';
import { problemBodySchema, ServiceError } from './service-error.js';

export interface ServiceOptions {
  readonly url: string;
  readonly key?: string;
}

export interface ServiceRequest {
  readonly method: 'GET' | 'POST' | 'DELETE';
  /** The segments after `/v1`, not yet encoded. */
  readonly path: readonly string[];
  readonly query?: Readonly<Record<string, string | boolean | undefined>>;
  readonly body?: {
    readonly type: string;
    readonly length: number | undefined;
    readonly chunks: Iterable<Buffer> | AsyncIterable<Buffer>;
  };
  readonly signal?: AbortSignal;
}

export function jsonBody(value: object): ServiceRequest['body'] {
  const bytes = Buffer.from(JSON.stringify(value));
  return { type: 'application/json', length: bytes.length, chunks: [bytes] };
}

/**
 * Calls a running service, and throws a `CommandError` on any failure. It uses node:http, since
 * fetch gives up on a reply that takes five minutes to start, as a large import's can.
 */
export class ServiceClient {
  private readonly base: URL;
  private readonly authorization: { authorization?: string };

  constructor({ url, key }: ServiceOptions) {
    if (!URL.canParse(url) || !/^https?:\/\//i.test(url))
      throw new CommandError('usage', '--url must be an address such as http://127.0.0.1:3000.');
    if (key && /[^!-~]/.test(key.trim()))
      throw new CommandError('usage', '--key holds a character that no key has.');
    this.base = new URL(url.replace(/\/?$/, '/v1/'));
    this.authorization = key ? { authorization: `Bearer ${key.trim()}` } : {};
  }

  async json<Reply>(request: ServiceRequest, schema: z.ZodType<Reply>): Promise<Reply> {
    return this.send(request, (reply) => this.read(reply, schema));
  }

  /** Sends a request. `consume` receives a successful reply whose body is not yet read. */
  async send<Result>(
    { method, path, query = {}, body, signal }: ServiceRequest,
    consume: (reply: IncomingMessage) => Promise<Result>,
  ): Promise<Result> {
    const url = new URL(path.map(encodeURIComponent).join('/'), this.base);
    for (const [name, value] of Object.entries(query))
      if (value !== undefined) url.searchParams.set(name, String(value));
    const headers = {
      ...this.authorization,
      ...(body && { 'content-type': body.type }),
      ...(body?.length !== undefined && { 'content-length': body.length }),
    };
    const transport = url.protocol === 'https:' ? https : http;
    const call = transport.request(url, { method, headers, signal });
    try {
      const reply = await new Promise<IncomingMessage>((resolve, reject) => {
        call.on('response', resolve).on('error', (error) => reject(this.connectionError(error)));
        pipeline(body?.chunks ?? [], call).catch(reject);
      });
      const { statusCode = 0 } = reply;
      if (statusCode >= 300) throw new ServiceError(await this.read(reply, problemBodySchema));
      return await consume(reply);
    } catch (error) {
      signal?.throwIfAborted();
      throw (error as NodeJS.ErrnoException).code === 'ECONNRESET'
        ? this.connectionError(error)
        : error;
    } finally {
      // An error reply can arrive while the file is still being sent.
      call.destroy();
    }
  }

  /** The error for a reply that cannot have come from Quickening. */
  unexpectedReplyError({ statusCode }: IncomingMessage): CommandError {
    const message = `${this.base.origin} answered ${statusCode}, but not as Quickening does. Check --url.`;
    return new CommandError('service', message);
  }

  private async read<Reply>(reply: IncomingMessage, schema: z.ZodType<Reply>): Promise<Reply> {
    try {
      return schema.parse(await json(reply));
    } catch (error) {
      throw reply.complete ? this.unexpectedReplyError(reply) : this.connectionError(error);
    }
  }

  private connectionError(cause: unknown): CommandError {
    const { message, code } = cause as NodeJS.ErrnoException;
    const failure = `The connection to ${this.base.origin} failed (${message || code}).`;
    return new CommandError('service', `${failure} Check that the service is running, and --url.`);
  }
}
