import type { OutgoingHttpHeaders } from 'node:http';
import { Injectable } from '@nestjs/common';
import { inject, type DispatchFunc, type Response } from 'light-my-request';
import { PROBLEM_JSON, type ProblemBody } from '../core/api/problems/problem-body.js';
import type { IssuedTenant, TenantInput } from '../modules/tenants/tenant.dto.js';
import { HostedApp } from './hosted-app.js';
import { QuickeningError } from './quickening.error.js';

export interface QuickeningRequest {
  /** GET by default. */
  readonly method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** As in the API's docs, with any query and without the module's path: `/v1/campaigns?limit=5`. */
  readonly path: string;
  /** Without a key, the caller is a guest. */
  readonly key?: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** A file's text or bytes are sent as they are, and anything else as JSON. */
  readonly body?: object | string;
}

export interface QuickeningReply<Body> {
  readonly status: number;
  readonly headers: OutgoingHttpHeaders;
  /** Parsed JSON, a string for other text, a `Buffer` for a file, or undefined if there is none. */
  readonly body: Body;
}

/** Calls the API from the host's code, with no network, and with every check that a request gets. */
@Injectable()
export class QuickeningService {
  constructor(private readonly app: HostedApp) {}

  /** Makes a tenant. The reply has its key, which cannot be read again. */
  async createTenant(body: TenantInput): Promise<IssuedTenant> {
    const path = '/v1/tenants';
    return (await this.requestAsAdmin<IssuedTenant>({ method: 'POST', path, body })).body;
  }

  /** Throws a `QuickeningError` if the reply is a problem. */
  async request<Body = unknown>(request: QuickeningRequest): Promise<QuickeningReply<Body>> {
    const { method = 'GET', path, key, headers, body } = request;
    const { fastify, config } = await this.app.get();
    const dispatch: DispatchFunc = (raw, response) => {
      // A call has no origin. Links would otherwise start with the library's made-up `localhost`.
      delete raw.headers.host;
      fastify.routing(raw, response);
    };
    // Fastify's own `inject` fails once a shutdown has begun, while the host's requests go on.
    const reply = await inject(dispatch, {
      method,
      url: config.basePath + path.replace(/^\/?/, '/'),
      headers: { ...headers, ...(key !== undefined && { authorization: `Bearer ${key}` }) },
      body,
    });
    if (typeOf(reply).startsWith(PROBLEM_JSON))
      throw new QuickeningError(reply.json<ProblemBody>());
    return { status: reply.statusCode, headers: reply.headers, body: parseBody(reply) as Body };
  }

  /** The same with the admin key, which may do anything in every tenant's campaigns. */
  async requestAsAdmin<Body = unknown>(
    request: Omit<QuickeningRequest, 'key'>,
  ): Promise<QuickeningReply<Body>> {
    const { adminKey } = await this.app.get();
    return this.request({ ...request, key: adminKey });
  }
}

function typeOf({ headers }: Response): string {
  return String(headers['content-type']);
}

function parseBody(reply: Response): unknown {
  if (reply.rawPayload.length === 0) return undefined;
  if (/^application\/(.+\+)?json\b/.test(typeOf(reply))) return reply.json();
  return /^text\/|^image\/svg/.test(typeOf(reply)) ? reply.payload : reply.rawPayload;
}
