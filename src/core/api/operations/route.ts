import {
  applyDecorators,
  Delete,
  Get,
  HttpCode,
  Patch,
  Post,
  Put,
  type Type,
} from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import * as api from '@nestjs/swagger';
import { compact, groupBy } from 'es-toolkit';
import { ACTING_FOR_HEADER, REVISION_HEADER, UNDOABLE_HEADER } from '../http/revision-headers.js';
import { PROBLEM_JSON } from '../problems/problem-body.js';
import { ProblemDto } from '../problems/problem.dto.js';
import { PROBLEMS, type ProblemCode } from '../problems/problem.js';
import { forRead, PARAMETER_DESCRIPTIONS, isAboutCampaign, Policy } from './policy.js';

const METHODS = { GET: Get, POST: Post, PUT: Put, PATCH: Patch, DELETE: Delete };
type Method = keyof typeof METHODS;

const FILE = { type: 'string', format: 'binary' };
const UPSERT_DESCRIPTION =
  'A new record gets the slug or the `ext:<tool>:<id>` in the path. One that exists keeps the fields that the body leaves out. Repeating the request changes nothing.';
const STATUS_DESCRIPTIONS = { 200: 'The answer.', 201: 'Stored.', 204: 'Done.' };
const WRITE_HEADERS = {
  [REVISION_HEADER]: {
    description: 'The id of the revision, if the write added to the log.',
    schema: { type: 'string' },
  },
  [UNDOABLE_HEADER]: {
    description: 'With a revision: whether your key may undo it.',
    schema: { type: 'boolean' },
  },
};

export interface RouteOptions extends Policy {
  readonly description?: string;
  /** The DTO of the reply. Without it or `produces`, the reply is a 204. */
  readonly reply?: Type<object>;
  /** The body is a file of one of these media types, for `@Uploaded`. */
  readonly accepts?: readonly string[];
  /** The reply is a `Download`, an `ImageReply` or a `TextReply` of one of these media types. */
  readonly produces?: readonly string[];
  /** For a request that is no GET but changes no record, such as a read whose input needs a body. */
  readonly storesNothing?: boolean;
  /** For a POST that changes an existing resource, and so answers 200 instead of 201. */
  readonly createsNothing?: boolean;
  /** For a PUT that adds the record if there is none, and answers with a `PutReply`. */
  readonly upserts?: boolean;
  /** The route needs no key, so a browser's cookie is not checked, and a stale one is no obstacle. */
  readonly ignoresCookie?: boolean;
  /** The route's own problem codes, besides those that follow from its method and policy. */
  readonly problems?: readonly ProblemCode[];
}

/** A REST route: who may call it, and all that the OpenAPI document says of it. */
export function Route(
  method: Method,
  path: string,
  summary: string,
  options: RouteOptions,
): MethodDecorator {
  const { allow, asOf, dryRun, reply, accepts, produces, upserts } = options;
  const { description = upserts ? UPSERT_DESCRIPTION : undefined } = options;
  const policy = isWrite(method, options) ? options : forRead(options);
  const creates = method === 'POST' && isWrite(method, options) && !options.createsNothing;
  const status = !reply && !produces ? 204 : creates ? 201 : 200;
  const keyless = allow === 'anyone' || allow === 'readers' || allow === 'mechanics';
  const security: api.ApiOperationOptions['security'] = keyless ? [{ key: [] }, {}] : [{ key: [] }];
  const query = (name: 'as' | 'asOf' | 'dryRun', type: Type): MethodDecorator =>
    api.ApiQuery({ name, type, required: false, description: PARAMETER_DESCRIPTIONS[name] });
  const header = (name: string, description: string): MethodDecorator =>
    api.ApiHeader({ name, required: false, description });

  const decorators = [
    METHODS[method](path),
    HttpCode(status),
    Policy(accepts ? { ...policy, batchable: false } : policy),
    api.ApiOperation({ summary, description, security }),
    isAboutCampaign(options) &&
      api.ApiParam({
        name: 'campaign',
        type: String,
        description: PARAMETER_DESCRIPTIONS.campaign,
        example: 'demo',
      }),
    policy.as && query('as', String),
    asOf && query('asOf', String),
    dryRun && query('dryRun', Boolean),
    isWrite(method, options) && header('Idempotency-Key', PARAMETER_DESCRIPTIONS.idempotencyKey),
    isWrite(method, options) && header(ACTING_FOR_HEADER, PARAMETER_DESCRIPTIONS.actingFor),
    changesRecord(method, options) && header('If-Match', PARAMETER_DESCRIPTIONS.ifMatch),
    upserts && header('If-None-Match', PARAMETER_DESCRIPTIONS.ifNoneMatch),
    options.ignoresCookie && RouteConfig({ ignoresCookie: true }),
    accepts &&
      applyDecorators(
        RouteConfig({ upload: true }),
        api.ApiConsumes(...accepts),
        api.ApiBody({ schema: FILE }),
      ),
    produces
      ? fileResponse(produces)
      : successResponse(
          status,
          reply,
          STATUS_DESCRIPTIONS[status],
          isWrite(method, options) ? WRITE_HEADERS : {},
        ),
    upserts && successResponse(201, reply, 'It is new.', WRITE_HEADERS),
    dryRun && status === 201 && successResponse(200, reply, 'A dry run: nothing was stored.'),
    method === 'GET' &&
      api.ApiResponse({ status: 304, description: 'If-None-Match has its ETag.' }),
    ...problemResponses([...commonProblems(method, options), ...(options.problems ?? [])]),
  ];
  return applyDecorators(...decorators.filter((decorator) => typeof decorator === 'function'));
}

function isWrite(method: Method, { storesNothing }: RouteOptions): boolean {
  return method !== 'GET' && !storesNothing;
}

function changesRecord(method: Method, options: RouteOptions): boolean {
  return method !== 'POST' && isWrite(method, options);
}

function successResponse(
  status: number,
  reply: RouteOptions['reply'],
  description: string,
  extraHeaders: api.ApiResponseOptions['headers'] = {},
): MethodDecorator {
  if (!reply) return api.ApiResponse({ status, description, headers: extraHeaders });
  const headers = { ETag: { schema: { type: 'string' } }, ...extraHeaders };
  const schema = { $ref: api.getSchemaPath(reply) };
  const response = api.ApiResponse({ status, description, headers, schema });
  return applyDecorators(api.ApiExtraModels(reply), response);
}

function fileResponse(mediaTypes: readonly string[]): MethodDecorator {
  const content = Object.fromEntries(mediaTypes.map((type) => [type, { schema: FILE }]));
  return api.ApiResponse({ status: 200, description: 'The file.', content });
}

function commonProblems(method: Method, policy: RouteOptions): ProblemCode[] {
  const hasBody = method !== 'GET' && method !== 'DELETE';
  return compact<ProblemCode | false>([
    'invalid-request',
    'unauthorized',
    policy.allow !== 'anyone' && policy.allow !== 'readers' && 'forbidden',
    isAboutCampaign(policy) && 'not-found',
    isAboutCampaign(policy) && 'ambiguous-name',
    hasBody && 'request-timeout',
    // Only a write to the log takes a dry run.
    policy.dryRun === true && 'ruleset-missing',
    changesRecord(method, policy) && 'precondition-failed',
    hasBody && 'too-large',
    hasBody && !policy.accepts && 'unsupported-media-type',
    isWrite(method, policy) && 'idempotency-key-reused',
    !policy.unmetered && 'rate-limited',
    'headers-too-large',
    'unavailable',
  ]);
}

function problemResponses(codes: readonly ProblemCode[]): MethodDecorator[] {
  const byStatus = groupBy(codes, (code): number => PROBLEMS[code].status);
  const responses = Object.entries(byStatus).map(([status, withStatus]) => {
    const examples = Object.fromEntries(
      withStatus.map((code) => [code, { $ref: `#/components/examples/${code}` }]),
    );
    return api.ApiResponse({
      status: Number(status),
      description: withStatus.map((code) => `${PROBLEMS[code].title}.`).join(' '),
      content: { [PROBLEM_JSON]: { schema: { $ref: api.getSchemaPath(ProblemDto) }, examples } },
    });
  });
  return [api.ApiExtraModels(ProblemDto), ...responses];
}
