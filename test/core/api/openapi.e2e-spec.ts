import { memoize } from 'es-toolkit';
import { z } from 'zod';
import { DEMO_SLUG } from '../../../src/cli/demo/load-demo.js';
import { CHARACTERS, PLACES } from '../../../src/cli/demo/story.js';
import { slugify } from '../../../src/domain/text/slugs.js';
import type { Json, Reply } from '../../support/client.js';
import { createFullCampaign } from '../../support/full-campaign.js';
import {
  listOperations,
  SWEEP_TIMEOUT_MS,
  parameterNames,
  buildUrl,
  createCampaignFor,
  createCampaignPool,
  type Operation,
} from '../../support/operations.js';
import { useService } from '../../support/service.js';
import { dumpTables } from '../../support/tables.js';

jest.setTimeout(SWEEP_TIMEOUT_MS);

const service = useService();
let document: Json;

beforeAll(async () => {
  document = await service.admin.get('/openapi.json');
  // An effect's type decides its other fields.
  document.components.schemas.Effect.additionalProperties = true;
});

/** Compiles a schema, given as JSON, so that no object in it allows an unlisted field. */
const closedSchemaFor = memoize((schema: string) => {
  const whole = JSON.stringify({ ...JSON.parse(schema), $defs: document.components.schemas });
  const closed = JSON.parse(whole.replaceAll('#/components/schemas/', '#/$defs/'), (_key, one) =>
    one?.type === 'object' && one.properties ? { additionalProperties: false, ...one } : one,
  );
  return z.fromJSONSchema(closed);
});

/** Lists how the reply differs from the document, including undocumented fields. */
function findMismatches({ id, spec }: Operation, { status, headers, body }: Reply): string[] {
  const response = spec.responses[status];
  if (!response) return [`${id}: ${status} is not documented`];
  if (!response.content) return body === '' ? [] : [`${id}: ${status} has a body`];
  const { schema } = response.content[headers.get('content-type')!.split(';')[0]!];
  if (schema.format === 'binary') return [];
  const { error } = closedSchemaFor(JSON.stringify(schema)).safeParse(body);
  return error ? [`${id}: ${z.prettifyError(error)}`] : [];
}

it('answers as the document says', async () => {
  const shared = await createFullCampaign(service.admin, { public: true });
  const pooledWorldFor = createCampaignPool(service.admin);
  const found = [];
  for (const operation of listOperations(service)) {
    const { id, method, body } = operation;
    const { game, ids } =
      method === 'GET' && !operation.createCampaign ? shared : await pooledWorldFor(operation);
    const url = buildUrl(operation, ids);
    const guests = await game.as().send(method, url, body);
    if (operation.worksOnce) await operation.prepare?.(game);
    const refused = await game.send(method, buildUrl(operation, ids, { nonsense: 1 }), body);
    const reply = await game.send(method, url, body);

    if (reply.status >= 300) found.push(`${id}: ${JSON.stringify(reply.body)}`);
    found.push(...[guests, refused, reply].flatMap((one) => findMismatches(operation, one)));
  }
  expect(found).toEqual([]);
});

it('names only what the demo has in the examples of its requests', () => {
  const references =
    /^(campaign|character|characters|victim|victor|author|subject|watchers|teachers|mentions|combatants|claimant|into|side|target|place|a|b)$/;
  const parameters = listOperations(service).flatMap(({ spec }) => spec.parameters ?? []);
  const fields = Object.entries<Json>(document.components.schemas)
    .filter(([name]) => /(Input|Patch)$/.test(name))
    .flatMap(([, { properties = {} }]) => Object.entries<Json>(properties))
    .map(([name, schema]) => ({ name, schema }));
  const named = [...parameters, ...fields]
    .filter(({ name }: Json) => references.test(name))
    .flatMap(({ example, schema }: Json) => example ?? schema.example ?? []);

  const slugs = [...CHARACTERS, ...PLACES].map(({ slug, name }) => slug ?? slugify(name, ''));
  expect(named).toContain(DEMO_SLUG);
  expect(named.filter((slug) => slug !== DEMO_SLUG && !slugs.includes(slug))).toEqual([]);
});

it('documents a difference whose values are lists', async () => {
  const { game } = await createFullCampaign(service.admin);
  const { id } = await game.get('places/glenfinnan');
  await service.database.query(`UPDATE places SET tags = '[]' WHERE id = $1`, [id]);
  const verify = listOperations(service).find((operation) => operation.id === 'verify')!;

  const reply = await game.send('GET', 'verify');

  expect(reply.body.differences).toMatchObject([{ expected: ['home'], found: [] }]);
  expect(findMismatches(verify, reply)).toEqual([]);
});

it('stores nothing in the dry run of any operation, and answers as documented', async () => {
  // The whole database is compared after each request, so earlier campaigns are erased first.
  for (const { id } of await service.admin.all('/v1/campaigns'))
    await service.admin.delete(`/v1/campaigns/${id}?erase=true`);
  const withDryRun = listOperations(service).filter((operation) =>
    parameterNames(operation, 'query').includes('dryRun'),
  );
  const shared = await createFullCampaign(service.admin);
  expect(withDryRun.map(({ id }) => id)).toContain('recordBeheading');
  for (const operation of withDryRun) {
    const { id, method, body, prepare, createCampaign } = operation;
    const { game, ids } =
      (prepare ?? createCampaign) ? await createCampaignFor(service.admin, operation) : shared;
    const url = buildUrl(operation, { ...ids, ...operation.ids }, { dryRun: true });
    const before = await dumpTables(service.database);

    const reply = await game.send(method, url, body, { 'idempotency-key': id });

    expect([id, reply.status]).toEqual([id, reply.body === '' ? 204 : 200]);
    expect(findMismatches(operation, reply)).toEqual([]);
    expect(await dumpTables(service.database)).toEqual(before);
  }
});

describe('the documentation pages', () => {
  const page = (path: string) =>
    service.admin.as().send('GET', path, undefined, { accept: 'text/html' });
  const loadedBy = (html: string) =>
    [...html.replace(/(<script[^>]*>).*?<\/script>/gs, '$1').matchAll(/(?:src|href)="([^"]*)"/g)]
      .map(([, url]) => new URL(url!, service.admin.origin))
      .filter(({ protocol }) => protocol !== 'data:');

  it('serve all that /docs loads', async () => {
    const urls = loadedBy((await page('/docs')).body);

    expect(urls.map(({ pathname }) => pathname)).toContain('/docs/swagger-ui-bundle.js');
    expect(urls.filter(({ origin }) => origin !== service.admin.origin)).toEqual([]);
    for (const { pathname } of urls)
      expect([pathname, (await page(pathname)).status]).toEqual([pathname, 200]);
  });

  it('serve the playground in one piece', async () => {
    const { status, body } = await page('/graphql');

    expect([status, /<title>(.*?)</.exec(body)?.[1]]).toEqual([200, 'Quickening']);
    expect(loadedBy(body).map(String)).toEqual([]);
  });
});
