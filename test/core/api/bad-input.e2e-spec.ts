import { buildOpenApiDocument } from '../../../src/core/api/http/openapi.js';
import type { Json, Reply } from '../../support/client.js';
import { createFullCampaign } from '../../support/full-campaign.js';
import {
  listOperations,
  SWEEP_TIMEOUT_MS,
  parameterNames,
  buildUrl,
  type Operation,
} from '../../support/operations.js';
import { sample } from '../../support/sample.js';
import { useService } from '../../support/service.js';
import { dumpTables } from '../../support/tables.js';

jest.setTimeout(SWEEP_TIMEOUT_MS);

const service = useService();

// The values are JSON text, since many would not survive JSON.stringify.
const DEEP = '['.repeat(20_000) + ']'.repeat(20_000);
const UNSTORABLE = ['"a\\u0000b"', '"\\ud800"', '1e999', '{"__proto__":{"a":1}}', DEEP];
const AWKWARD = ['null', '"constructor"', '1e300', '[null]', '{"constructor":[1],"toString":[2]}'];
const AWKWARD_URL_VALUES = [
  '%00',
  '%ED%A0%80',
  '%',
  '__proto__',
  'constructor',
  '9'.repeat(30),
  '',
];

const withField = (body: unknown, field: string, json: string) =>
  JSON.stringify({ ...(body as object), [field]: '@' }).replace('"@"', json);

const dryRunQuery = (operation: Operation) =>
  parameterNames(operation, 'query').includes('dryRun') ? { dryRun: true } : {};

/** Collects the requests whose reply is neither a result nor a client error with a code. */
function createFailureCollector() {
  const failed: string[] = [];
  const check = (what: string, { status, body }: Reply) => {
    const ours = JSON.stringify(body.errors ?? []).includes('"internal-error"');
    if (status >= 500 || ours || (status >= 400 && !body.code && !body.errors))
      failed.push(`${status} ${what.slice(0, 200)}`);
  };
  return { failed, check };
}

function* fieldsOfBodies() {
  const schemas: Json = buildOpenApiDocument(service.app).components?.schemas;
  for (const operation of listOperations(service)) {
    const name = operation.spec.requestBody?.content['application/json']?.schema.$ref
      .split('/')
      .pop();
    for (const field of Object.keys(schemas[name]?.properties ?? {})) yield { operation, field };
  }
}

it('refuses what cannot be stored in any field of any body, and stores nothing', async () => {
  const { game, ids } = await createFullCampaign(service.admin);
  const before = await dumpTables(service.database);
  const answers = new Set();
  for (const { operation, field } of fieldsOfBodies()) {
    for (const json of sample(`${operation.id} ${field}`, UNSTORABLE)) {
      const body = withField(operation.body, field, json);
      const reply = await game.send(operation.method, buildUrl(operation, ids), body);
      answers.add(reply.status === 400 ? reply.body.code : `${operation.id} ${field}`);
    }
  }
  expect([...answers]).toEqual(['invalid-request']);
  expect(await dumpTables(service.database)).toEqual(before);
});

it('survives awkward values in any field of any body', async () => {
  const { game, ids } = await createFullCampaign(service.admin);
  const { failed, check } = createFailureCollector();
  for (const { operation, field } of fieldsOfBodies()) {
    if (field === 'slug' && operation.id === 'updateCampaign') continue; // A new slug breaks later URLs.
    const url = buildUrl(operation, { ...ids, ...operation.ids }, dryRunQuery(operation));
    for (const json of sample(`${operation.id} ${field}`, AWKWARD)) {
      const body = withField(operation.body, field, json);
      check(`${operation.id} ${body}`, await game.send(operation.method, url, body));
    }
  }
  expect(failed).toEqual([]);
  expect(await game.get('verify')).toMatchObject({ ok: true });
});

it('survives awkward text in any path and query', async () => {
  const { game, ids } = await createFullCampaign(service.admin);
  const { failed, check } = createFailureCollector();
  for (const operation of listOperations(service)) {
    const dry = dryRunQuery(operation);
    const textsFor = (name: string) => sample(`${operation.id} ${name}`, AWKWARD_URL_VALUES);
    const urls = [
      ...parameterNames(operation, 'path').flatMap((name) =>
        // An empty id would turn the path into another route's.
        textsFor(name).map((text) => buildUrl(operation, { ...ids, [name]: text || '%20' }, dry)),
      ),
      ...parameterNames(operation, 'query').flatMap((name) =>
        textsFor(name).map((text) => buildUrl(operation, ids, { ...dry, [name]: text })),
      ),
    ];
    for (const url of urls) check(url, await game.send(operation.method, url, operation.body));
  }
  expect(failed).toEqual([]);
});

it("survives any list's cursor in any other list", async () => {
  const { game, ids } = await createFullCampaign(service.admin);
  const { failed, check } = createFailureCollector();
  const lists = listOperations(service).filter((one) =>
    parameterNames(one, 'query').includes('cursor'),
  );
  for (const sort of ['date', 'entry', 'name']) {
    const sorted = lists.filter(({ spec }) =>
      spec.parameters.find(({ name }: Json) => name === 'sort')?.schema.enum.includes(sort),
    );
    const cursors: string[] = [];
    for (const list of sorted)
      cursors.push((await game.get(buildUrl(list, ids, { sort, limit: 1 }))).nextCursor ?? 'x');
    for (const list of sorted)
      for (const cursor of sample(`${list.id} ${sort}`, cursors))
        check(list.id, await game.send('GET', buildUrl(list, ids, { sort, cursor })));
  }
  expect(failed).toEqual([]);
});

it('survives awkward headers', async () => {
  const { game } = await createFullCampaign(service.admin);
  const { failed, check } = createFailureCollector();
  const names = ['authorization', 'idempotency-key', 'if-match', 'if-none-match', 'content-type'];
  for (const name of names) {
    for (const value of ['', '__proto__', 'Bearer constructor', 'ÿ"', 'x'.repeat(8000)]) {
      check(`${name}: ${value}`, await game.send('PATCH', 'places/chapel', {}, { [name]: value }));
    }
  }
  check('a deep retry', await game.send('POST', 'places', DEEP, { 'idempotency-key': 'deep' }));
  check(
    'a deep DELETE',
    await game.send('DELETE', 'places/chapel', DEEP, { 'idempotency-key': 'deep' }),
  );
  expect(failed).toEqual([]);
});

it('survives awkward traits and rolls', async () => {
  const { game } = await createFullCampaign(service.admin);
  const { failed, check } = createFailureCollector();
  const post = async (path: string, body: object) =>
    check(`${path} ${JSON.stringify(body)}`, await game.send('POST', `${path}?dryRun=true`, body));
  for (const name of ['__proto__', 'constructor', 'toString', 'melee', 'memory', 'a.b', '']) {
    for (const value of sample(name, [1, -1, Number.MAX_SAFE_INTEGER, 1e300, null, { name: 1 }])) {
      const one = { [name]: value };
      for (const sheet of [one, { abilities: one }, { quickening: { permanent: value } }]) {
        await post('characters', { name: 'Odd', sheet });
        await post('characters/connor/adjustments', { reason: 'Odd', sheet });
        await post('characters/connor/adjustments', { reason: 'Odd', add: sheet });
      }
      await post('beheadings', { victim: 'fasil', victor: 'connor', rolls: { [name]: [value] } });
      await post('beheadings', { victim: 'fasil', victor: 'connor', choices: one });
    }
  }
  expect(failed).toEqual([]);
});

it('keeps names that every JavaScript object has', async () => {
  const game = await service.admin.newCampaign();
  const externalIds = { constructor: 'a', toString: 2 };

  await game.addCharacters({ name: 'constructor', externalIds }, '__proto__');

  expect((await game.get('characters/constructor')).externalIds).toEqual(externalIds);
  expect((await game.get('characters/proto')).name).toBe('__proto__');
});

it('survives awkward GraphQL', async () => {
  const { game } = await createFullCampaign(service.admin);
  const { failed, check } = createFailureCollector();
  const campaign = `campaign: "${game.campaign}"`;
  const create = (input: string) => `createPlace(${campaign}, input: ${input}) { id }`;
  const literals = [
    '"a\\u0000"',
    '"\\uD800"',
    '1e999',
    '{ __proto__: 1 }',
    '{ a: 1e999 }',
    '[null]',
  ];
  const queries = [
    ...literals.flatMap((literal) => [
      `mutation { ${create(`{ name: ${literal} }`)} }`,
      `mutation { ${create(`{ name: "A", externalIds: ${literal}, latitude: 1e999 }`)} }`,
      `mutation { ${create(`{ name: "A", externalIds: ${literal} }`)} }`,
      `{ campaign(campaign: ${literal}) { id } }`,
      `{ character(${campaign}, id: ${literal}) { id } }`,
      `{ character(${campaign}, id: "connor") { lineage(after: ${literal}) { total } } }`,
    ]),
    `mutation { ${create(`{ name: "A", externalIds: { a: ${'['.repeat(900)}${']'.repeat(900)} } }`)} }`,
    `{ __proto__: campaign(${campaign}) { constructor: id } }`,
    '{ ...a } fragment a on Query { ...a }',
    '{ ...constructor }',
    '{ ...constructor } fragment constructor on Query { __typename }',
    'query a { __typename } query b { __typename }',
    'subscription { campaigns { total } }',
    '',
  ];
  const variable = (type: string, input: string) => (json: string) =>
    withField(
      { query: `mutation ($v: ${type}) { ${create(input)} }` },
      'variables',
      `{"v":${json}}`,
    );
  const bodies = [
    ...queries.map((query) => JSON.stringify({ query })),
    ...[...UNSTORABLE, ...AWKWARD].flatMap((json) => [
      json,
      ...['query', 'variables', 'operationName', 'extensions'].map((field) =>
        withField({ query: '{ __typename }' }, field, json),
      ),
      variable('PlaceInput!', '$v')(json),
      variable('String!', '{ name: $v }')(json),
      variable('JSON', '{ name: "A", externalIds: $v }')(json),
    ]),
  ];
  for (const body of bodies) {
    check(body, await game.send('POST', '/graphql', body));
    check(body, await game.send('POST', '/graphql', body, { 'idempotency-key': 'once' }));
  }
  expect(failed).toEqual([]);
});
