import { memoize } from 'es-toolkit';
import { buildOpenApiDocument } from '../../src/core/api/http/openapi.js';
import type { Client, Json } from './client.js';
import { MODULE_FIXTURES } from './fixtures/index.js';
import type { RequestFixture } from './fixtures/module-fixture.js';
import { createCampaignForPath, createFullCampaign } from './full-campaign.js';
import type { TestService } from './service.js';

export interface Operation extends RequestFixture {
  id: string;
  method: string;
  /** False for a GET, and for a POST that stores nothing. */
  writes: boolean;
  /** Includes the `{placeholders}`. */
  path: string;
  /** True if the operation takes or returns a file, which GraphQL cannot do. */
  transfersFile: boolean;
  /** The operation's entry in the OpenAPI document. */
  spec: Json;
}

const REQUESTS = Object.fromEntries(
  MODULE_FIXTURES.flatMap(({ requests = {} }) => Object.entries(requests)),
);

/** A test that goes through every operation makes thousands of requests. */
export const SWEEP_TIMEOUT_MS = 900_000;

const documentOf = memoize(buildOpenApiDocument);

/** Lists the operations in the OpenAPI document, so that sweeps cover new routes automatically. */
export function listOperations({ app }: TestService): Operation[] {
  return Object.entries(documentOf(app).paths).flatMap(([path, methods]) =>
    Object.entries<Json>({ ...methods }).map(([method, spec]) => ({
      ...REQUESTS[spec.operationId],
      id: spec.operationId,
      method: method.toUpperCase(),
      writes: parameterNames({ spec }, 'header').includes('Idempotency-Key'),
      transfersFile: JSON.stringify(spec).includes('"format":"binary"'),
      path,
      spec,
    })),
  );
}

/** Creates a campaign in which the operation succeeds. */
export async function createCampaignFor(admin: Client, operation: Operation) {
  const { game, ids } = await (operation.createCampaign?.(admin) ??
    createCampaignForPath(admin, operation.path));
  await operation.prepare?.(game);
  return { game, ids: { ...ids, ...operation.ids } };
}

/** After a read, an edit or an addition, every other operation still succeeds in the campaign. */
const keepsCampaignUsable = ({ id, method, writes, prepare, createCampaign }: Operation) =>
  !prepare &&
  !createCampaign &&
  (!writes ||
    method === 'PATCH' ||
    /^(create|issue|file|put(?!Beheading))|(ping|rotate)Webhook/.test(id));

/** Like `createCampaignFor`, but reuses one campaign where possible, since restoring is slow. */
export function createCampaignPool(admin: Client) {
  let shared: ReturnType<typeof createFullCampaign> | undefined;
  return async (operation: Operation) => {
    if (!keepsCampaignUsable(operation)) return createCampaignFor(admin, operation);
    const { game, ids } = await (shared ??= createFullCampaign(admin));
    return { game, ids: { ...ids, ...operation.ids } };
  };
}

/** Builds the operation's URL. `ids` and `query` must already be URL-encoded. */
export function buildUrl(operation: Operation, ids: Record<string, string>, query: object = {}) {
  const pairs = Object.entries({ ...operation.query, ...query }).map((pair) => pair.join('='));
  const { path } = operation;
  return fillPlaceholders(pairs.length > 0 ? `${path}?${pairs.join('&')}` : path, ids);
}

export function fillPlaceholders(text: string, ids: Record<string, string>) {
  return text.replace(/\{(\w+)\}/g, (_match, name: string) => ids[name] ?? name);
}

/** The names of the operation's `path`, `query` or `header` parameters. */
export function parameterNames({ spec }: Pick<Operation, 'spec'>, where: string): string[] {
  return spec.parameters.filter((one: Json) => one.in === where).map((one: Json) => one.name);
}
