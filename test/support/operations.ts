import { openApiOf } from '../../src/platform/http/openapi.js';
import type { Client, Json } from './client.js';
import type { Service } from './service.js';
import { newWorld } from './world.js';

interface Request {
  /** Replaces ids of the world's. */
  ids?: Record<string, string>;
  query?: Record<string, string>;
  body?: object;
  /** Writes that must come first. */
  prepare?: (game: Client) => Promise<unknown>;
}

export interface Operation extends Request {
  id: string;
  method: string;
  /** False for a GET, and for a POST that only answers. */
  writes: boolean;
  /** With its `{placeholders}`. */
  path: string;
  /** Its entry in the OpenAPI document. */
  spec: Json;
}

/** What each operation needs, beyond its path, to succeed in a new world. */
const REQUESTS: Record<string, Request> = {
  createCampaign: { body: { name: 'Another', ruleset: 'narrative' } },
  updateCampaign: { body: { name: 'Renamed' } },
  issueKey: { body: { name: 'Joe', role: 'watcher' } },
  updateKey: { body: { name: 'Renamed' } },
  createCharacter: { body: { name: 'Duncan' } },
  updateCharacter: { body: { name: 'Renamed' } },
  deleteCharacter: { ids: { character: 'fasil' } },
  createPlace: { body: { name: 'Paris' } },
  updatePlace: { body: { name: 'Renamed' } },
  recordBeheading: { body: { victim: 'fasil', victor: 'connor' } },
  amendBeheading: { body: { notes: 'In the tower.' } },
  amendDeed: { body: { notes: 'In the tower.' } },
  recordFirstDeath: { ids: { character: 'richie' }, body: { date: '1989' } },
  recordAdjustment: { body: { reason: 'Practice', sheet: { abilities: { melee: 4 } } } },
  recordAction: { body: { type: 'wound', details: { levels: 1 } } },
  askQuestion: { body: { type: 'healing' } },
  judgeBeheading: { body: { victim: { name: 'Kane' }, victor: { name: 'Connor' } } },
  checkSheet: { body: { sheet: {} } },
  randomSheet: { body: { seed: 'any' } },
  declareGathering: { body: { date: '1985' } },
  claimPrize: {
    body: { claimant: 'connor' },
    async prepare(game) {
      await game.post('gathering', { date: '1985' });
      for (const victim of ['fasil', 'kastagir'])
        await game.post('beheadings', { victim, victor: 'connor', date: '1986' });
    },
  },
  getPath: { query: { from: 'connor', to: 'kurgan' } },
};

/** A test that goes through every operation makes thousands of requests. */
export const SWEEP_TIMEOUT_MS = 300_000;

/** Every REST operation, so that a new route is tested without being listed. */
export function operationsOf({ app }: Service): Operation[] {
  return Object.entries(openApiOf(app).paths).flatMap(([path, methods]) =>
    Object.entries<Json>({ ...methods }).map(([method, spec]) => ({
      ...REQUESTS[spec.operationId],
      id: spec.operationId,
      method: method.toUpperCase(),
      writes: parametersOf({ spec }, 'header').includes('Idempotency-Key'),
      path,
      spec,
    })),
  );
}

/** A world in which the operation succeeds. */
export async function worldFor(admin: Client, operation: Operation) {
  const { game, ids } = await newWorld(admin);
  await operation.prepare?.(game);
  return { game, ids: { ...ids, ...operation.ids } };
}

/** `ids` and `query` go in as they are: they must be encoded already. */
export function urlOf(operation: Operation, ids: Record<string, string>, query: object = {}) {
  const pairs = Object.entries({ ...operation.query, ...query }).map((pair) => pair.join('='));
  const path = operation.path.replace(/\{(\w+)\}/g, (_match, name: string) => ids[name] ?? name);
  return pairs.length > 0 ? `${path}?${pairs.join('&')}` : path;
}

/** The names of its parameters in the path, the query or the headers. */
export function parametersOf({ spec }: Pick<Operation, 'spec'>, where: string): string[] {
  return spec.parameters.filter((one: Json) => one.in === where).map((one: Json) => one.name);
}
