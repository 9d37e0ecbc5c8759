import { GraphQLSchemaHost } from '@nestjs/graphql';
import { mapValues } from 'es-toolkit';
import * as graphql from 'graphql';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { DEMO_SLUG, loadDemo } from '../../../src/cli/demo/load-demo.js';
import { LIMITS } from '../../../src/platform/limits.js';
import { Client, type Json } from '../../support/client.js';
import { createFullCampaign } from '../../support/full-campaign.js';
import {
  listOperations,
  SWEEP_TIMEOUT_MS,
  buildUrl,
  createCampaignPool,
  fillPlaceholders,
  type Operation,
} from '../../support/operations.js';
import { useService } from '../../support/service.js';

jest.setTimeout(SWEEP_TIMEOUT_MS);

const service = useService();

/** Selects the type's fields that take no arguments, down to `depth`. */
function buildSelection(type: graphql.GraphQLType, depth: number): string {
  const named = graphql.getNamedType(type);
  if (graphql.isUnionType(named)) return '{ __typename }';
  if (!('getFields' in named) || graphql.isInputObjectType(named)) return '';
  const fields = Object.values(named.getFields())
    .filter(({ args }) => args.length === 0)
    .filter((field) => depth > 0 || graphql.isLeafType(graphql.getNamedType(field.type)))
    .map((field) => `${field.name} ${buildSelection(field.type, depth - 1)}`);
  return `{ __typename ${fields.join(' ')} }`;
}

/** The GraphQL request that does what a REST operation does. */
function toGraphqlRequest(
  { id, writes, path, query, body }: Operation,
  ids: Record<string, string>,
) {
  const { schema } = service.app.get(GraphQLSchemaHost);
  const name = id.replace(/^(?:get|list)(.)/, (_match, first: string) => first.toLowerCase());
  const root = writes ? schema.getMutationType()! : schema.getQueryType()!;
  const field = root.getFields()[name];
  if (!field) throw new Error(`GraphQL has nothing for ${id}.`);
  const last = /\{(\w+)\}$/.exec(path)?.[1] ?? '';
  const inPath = Object.entries(ids).filter(([key]) => path.includes(`{${key}}`));
  const known: Json = {
    ...Object.fromEntries(inPath),
    id: ids[last],
    ...mapValues(query ?? {}, (value) => fillPlaceholders(value, ids)),
    input: body,
    first: 20,
  };
  const args = field.args.filter((arg) => known[arg.name] !== undefined);
  const declared = args.map((arg) => `$${arg.name}: ${String(arg.type)}`).join();
  const passed = args.map((arg) => `${arg.name}: $${arg.name}`).join();
  // Every field of a duel to a depth of 2 is over the cost limit.
  const depth = graphql.getNamedType(field.type).name.startsWith('Duel') ? 1 : 2;
  const inBrackets = (list: string) => list && `(${list})`;
  return {
    query: `${root.name.toLowerCase()} ${inBrackets(declared)} { it: ${name}${inBrackets(passed)} ${buildSelection(field.type, depth)} }`,
    variables: Object.fromEntries(args.map((arg) => [arg.name, known[arg.name]])),
  };
}

const repeat = (times: number, text: (n: number) => string) =>
  Array.from({ length: times }, (_, n) => text(n)).join(' ');

const codeOf = ({ errors }: Json) => errors?.[0].extensions.code;

it('offers every REST operation, to the same callers', async () => {
  const shared = await createFullCampaign(service.admin, { public: true });
  const campaignFor = createCampaignPool(service.admin);
  for (const operation of listOperations(service).filter(
    ({ path, transfersFile }) => !['/health', '/v1/session'].includes(path) && !transfersFile,
  )) {
    const { id, method, body } = operation;
    const { game, ids } =
      method === 'GET' && !operation.createCampaign ? shared : await campaignFor(operation);
    const { query, variables } = toGraphqlRequest(operation, ids);
    const guests = await game.as().send(method, buildUrl(operation, ids), body);
    if (operation.worksOnce) await operation.prepare?.(game);

    expect([id, codeOf(await game.as().graphql(query, variables))]).toEqual([id, guests.body.code]);
    if (operation.worksOnce) await operation.prepare?.(game);
    const { data, errors } = await game.graphql(query, variables);
    expect([id, errors, data]).toEqual([id, undefined, { it: expect.anything() }]);
  }
});

it('gives the code and the details that REST gives', async () => {
  const { game } = await createFullCampaign(service.admin, { enforcement: 'strict' });
  const record = `mutation ($campaign: String!, $input: BeheadingInput!) {
    recordBeheading(campaign: $campaign, input: $input) { id } }`;
  const refused = {
    'invalid-request': { victim: 'fasil', date: '03/04/1985' },
    'unknown-reference': { victim: 'nobody' },
    'timeline-conflict': { victim: 'fasil', victor: 'ramirez' },
    'rule-broken': { victim: 'fasil', victor: 'connor', place: 'chapel' },
  };
  for (const [code, input] of Object.entries(refused)) {
    const { detail, ...extensions } = (await game.send('POST', 'beheadings', input)).body;
    const { errors } = await game.graphql(record, { input });

    expect(errors).toMatchObject([{ message: detail, extensions: { ...extensions, code } }]);
  }
  for (const query of ['{ nonsense }', 'subscription { changes(campaign: "a") { id } }'])
    expect(codeOf(await game.graphql(query))).toBe('invalid-request');
});

describe('a root field that fails', () => {
  it('leaves the other fields of a query', async () => {
    const game = await service.admin.newCampaign();
    await game.addCharacters('Ada');

    expect(
      await game.graphql(`query ($campaign: String!) {
        a: character(campaign: $campaign, id: "ada") { name }
        b: character(campaign: $campaign, id: "nobody") { name } }`),
    ).toMatchObject({
      data: { a: { name: 'Ada' }, b: null },
      errors: [{ path: ['b'], extensions: { code: 'not-found' } }],
    });
  });

  it("leaves the mutations before and after it, and so a new key's secret", async () => {
    const game = await service.admin.newCampaign();

    const { data, errors } = await game.graphql(`mutation ($campaign: String!) {
      a: issueKey(campaign: $campaign, input: { name: "Joe", role: watcher }) { key }
      b: deletePlace(campaign: $campaign, id: "nowhere")
      c: createPlace(campaign: $campaign, input: { name: "Inn" }) { slug } }`);

    expect(data).toMatchObject({ b: null, c: { slug: 'inn' } });
    expect(errors).toMatchObject([{ path: ['b'], extensions: { code: 'not-found' } }]);
    expect((await game.as(data.a.key).get('places')).total).toBe(1);
  });

  it('stores nothing if what fails is a field nested in its reply', async () => {
    const game = await service.admin.newCampaign();
    await game.addCharacters('Ada');

    const { data, errors } = await game.graphql(`mutation ($campaign: String!) {
      a: issueKey(campaign: $campaign, input: { name: "A", role: player, characters: ["ada"] }) {
        key characters { lineage(after: "nonsense") { total } holder { account } } }
      b: issueKey(campaign: $campaign, input: { name: "B", role: player, characters: ["ada"] }) {
        characters { heads } } }`);

    expect(data).toEqual({ a: null, b: { characters: [{ heads: 0 }] } });
    expect(errors).toMatchObject([
      { path: ['a', 'characters', 0, 'lineage'], extensions: { code: 'invalid-request' } },
    ]);
    expect(await game.all('keys')).toMatchObject([{ name: 'B' }]);
  });

  it('is found in fragments, unless it is skipped', async () => {
    const game = await service.admin.newCampaign();
    const create = (name: string) =>
      `${name}: createPlace(campaign: $campaign, input: { name: "Inn" })`;

    const { data } = await game.graphql(
      `mutation ($campaign: String!, $no: Boolean = true) {
        ...first ${create('b')} @skip(if: $no) { slug } ... { ${create('c')} { slug } ${create('a')} { name } } }
      fragment first on Mutation { ${create('a')} { slug } }`,
    );

    expect(data).toEqual({ a: { slug: 'inn', name: 'Inn' }, c: { slug: 'inn-2' } });
  });
});

describe("a mutation's nested fields", () => {
  const behead = (victim: string, dryRun: boolean) =>
    `recordBeheading(campaign: $campaign, dryRun: ${dryRun}, input: { victim: "${victim}", victor: "ada" }) {
      victim { status holder { character { name } } }
      victor { heads lineage { nodes { character { name } } } beheadings { total } } }`;
  const MUTATIONS = `mutation ($campaign: String!) {
    a: ${behead('bram', true)} b: ${behead('cy', false)} c: ${behead('bram', true)} d: ${behead('cy', true)}
    e: createCharacter(campaign: $campaign, dryRun: true, input: { name: "Di", teachers: [{ character: "ada" }] }) {
      holder { character { name } } teachers { character { heads } } } }`;
  const carrying = (...names: string[]) => ({
    victim: { status: 'dead', holder: { character: { name: 'Ada' } } },
    victor: {
      heads: names.length,
      lineage: { nodes: expect.arrayContaining(names.map((name) => ({ character: { name } }))) },
      beheadings: { total: names.length },
    },
  });

  async function overSocket({ origin, key, campaign }: Client, query: string) {
    const client = createClient({
      url: `${origin.replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: { Authorization: `Bearer ${key}` },
    });
    const { value } = await client.iterate({ query, variables: { campaign } }).next();
    await client.dispose();
    return value;
  }

  it.each([
    ['HTTP', (game: Client, query: string) => game.graphql(query)],
    ['a socket', overSocket],
  ])('show what a dry run would do, and what a write did, over %s', async (_way, send) => {
    const game = await service.admin.newCampaign();
    await game.addCharacters('Ada', 'Bram', 'Cy');

    const { data, errors } = await send(game, MUTATIONS);

    expect(data).toEqual({
      a: carrying('Bram'),
      b: carrying('Cy'),
      c: carrying('Cy', 'Bram'),
      d: null,
      e: { holder: { character: { name: 'Di' } }, teachers: [{ character: { heads: 1 } }] },
    });
    expect(errors).toMatchObject([{ path: ['d'], extensions: { code: 'timeline-conflict' } }]);
    expect(await game.all('beheadings')).toMatchObject([{ victim: { name: 'Cy' } }]);
    expect((await game.post('places', { name: 'Still open' })).slug).toBe('still-open');
  });
});

describe('cacheKey', () => {
  it('is equal for one view of a record, and differs between views', async () => {
    const game = await service.admin.newCampaign({ public: true });
    await game.addCharacters('Ada', { name: 'Bram', teachers: ['ada'] });
    const ada = (args = '') => `character(campaign: $campaign, id: "ada" ${args}) { cacheKey }`;
    const bram = (args = '') =>
      `character(campaign: $campaign, id: "bram" ${args}) { teachers { character { cacheKey } } }`;
    const rename = (args = '') =>
      `updateCharacter(campaign: $campaign, id: "ada", input: { name: "A" } ${args}) { cacheKey }`;
    const keysOf = async (reader: Client, kind: string, ...fields: string[]) => {
      const aliased = fields.map((field, n) => `f${n}: ${field}`).join(' ');
      const reply = await reader.graphql(`${kind} ($campaign: String!) { ${aliased} }`);
      expect(reply.errors).toBeUndefined();
      return JSON.stringify(reply).match(/(?<="cacheKey":")[^"]+/g)!;
    };

    const [now, nested, early, nestedEarly, late] = await keysOf(
      game,
      'query',
      ...[ada(), bram(), ada('asOf: "1600"'), bram('asOf: "AD 1600"'), ada('asOf: "1900"')],
    );
    const dry = rename('dryRun: true');
    const [written, ...dryRuns] = await keysOf(game, 'mutation', rename(), dry, dry);
    const readers = [
      game.as(),
      await game.withRole('player', ['ada']),
      await game.withRole('player'),
    ];
    const others = await Promise.all(readers.map((reader) => keysOf(reader, 'query', ada())));

    expect([nested, written, nestedEarly]).toEqual([now, now, early]);
    expect(new Set([now, early, late, ...dryRuns, ...others.flat()]).size).toBe(8);
  });

  it('tells apart what differs under one id, and is one for a campaign however it is read', async () => {
    const game = await service.admin.newCampaign();
    const biography = `A smith. ${'Then years passed. '.repeat(40)} An exile.`;
    await game.addCharacters({ name: 'Ada', biography });
    const keys = '{ nodes { id cacheKey } }';

    const { data } = await game.graphql(`query ($campaign: String!) {
      a: search(campaign: $campaign, q: "smith") ${keys}
      b: search(campaign: $campaign, q: "exile") ${keys}
      c: pages(campaign: $campaign) ${keys}
      d: pages(campaign: $campaign, as: public) ${keys}
      e: pages(campaign: $campaign, format: markdown) ${keys}
      campaigns(first: 1000) ${keys} campaign(campaign: $campaign) { id cacheKey } }`);

    const { campaign, campaigns, ...lists } = data;
    const found = Object.values<Json>(lists).flatMap(({ nodes }) => nodes);
    expect(new Set(found.map(({ id }) => id)).size).toBe(2);
    expect(new Set(found.map(({ cacheKey }) => cacheKey)).size).toBe(8);
    expect(campaigns.nodes).toContainEqual(campaign);
  });
});

describe("a fan's query of the demo", () => {
  const demo = 'campaign: $campaign';
  const kills = (inner: string) =>
    `beheadings { nodes { date { label } place { name } victim { name ${inner} } } }`;
  const carried = (inner: string) => `lineage { nodes { depth character { name ${inner} } } }`;
  const killTree = kills(kills(kills('status')));
  let fan: Client;

  beforeAll(async () => {
    await loadDemo(service.app);
    fan = new Client(service.admin.origin, undefined, DEMO_SLUG);
  });

  it.each([
    `character(${demo}, id: "connor") { ${killTree} }`,
    `characters(${demo}) { nodes { name ${killTree} } }`,
    `characters(${demo}, first: 1000) { edges { node { ${carried(carried(carried('heads')))} } } }`,
    `game(${demo}, asOf: "1600") { remaining { nodes { name ${killTree} } } }`,
    `beheadings(${demo}) { nodes { victor { ${kills(carried(''))} } reports { nodes { notes } } } }`,
    `characters(${demo}) { nodes { teachers { character { ${killTree} holder { path { name ${killTree} } } } } } }`,
    `characters(${demo}) { nodes { death { ... on Beheading { victor { ${killTree} } } } } }`,
    `lineage(${demo}, character: "connor") { nodes { character { ${killTree} holder { path { name } } } } }`,
    `characters(${demo}) { nodes { name chronicles { nodes { entries { nodes { title mentions { ${kills('')} } } } } } mentions { nodes { title } } assignments { nodes { watcher { name } } } } }`,
    `duels(${demo}) { nodes { combatants { ${killTree} } exchanges { steps { text } } } }`,
    `deeds(${demo}) { nodes { verdict { transfers { to { character { ${killTree} } } } } } }`,
    `path(${demo}, from: "connor", to: "vazilek") { path { character { ${killTree} ${carried('')} } } }`,
  ])('is answered: %#', async (fields) => {
    const { data, errors } = await fan.graphql(`query ($campaign: String!) { ${fields} }`);

    expect(errors).toBeUndefined();
    expect(JSON.stringify(data)).toContain('Kurgan');
  });
});

it('pages as Relay does', async () => {
  const game = await service.admin.newCampaign();
  await game.addCharacters('A', 'B', 'C');
  const page = async (after?: string) => {
    const query = `query ($campaign: String!, $after: String) {
      characters(campaign: $campaign, first: 2, after: $after, sort: name_desc) {
        total edges { cursor node { name } } pageInfo { hasNextPage endCursor } } }`;
    return (await game.graphql(query, { after })).data.characters;
  };
  const edges = (...names: string[]) => names.map((name) => ({ node: { name } }));

  const first = await page();

  expect(first).toMatchObject({
    total: 3,
    edges: edges('C', 'B'),
    pageInfo: { hasNextPage: true },
  });
  expect(await page(first.pageInfo.endCursor)).toMatchObject({
    edges: edges('A'),
    pageInfo: { hasNextPage: false },
  });
  expect(await page(first.edges[0].cursor)).toMatchObject({ edges: edges('B', 'A') });
});

it('keeps a cursor apart from a sequence number in the log', async () => {
  const { game } = await createFullCampaign(service.admin);
  const query = `query ($campaign: String!, $after: String) {
    events(campaign: $campaign, first: 1, afterSequence: 2, after: $after) {
      nodes { sequence } pageInfo { endCursor } } }`;

  const first = (await game.graphql(query)).data.events;
  const second = (await game.graphql(query, { after: first.pageInfo.endCursor })).data.events;

  expect([...first.nodes, ...second.nodes]).toEqual([{ sequence: 3 }, { sequence: 4 }]);
});

it('takes ifMatch, dryRun and idempotencyKey', async () => {
  const game = await service.admin.newCampaign();
  const etag = (await game.send('POST', 'characters', { name: 'Connor' })).headers.get('etag');
  const rename = (args: string) =>
    game.graphql(
      `mutation ($campaign: String!, $etag: String) { it: updateCharacter(campaign: $campaign,
        id: "connor", input: { name: "Nash" }, ifMatch: $etag, ${args}) { name etag } }`,
      { etag },
    );

  expect((await rename('dryRun: true')).data.it.name).toBe('Nash');
  expect((await game.get('characters/connor')).name).toBe('Connor');
  const renamed = await rename('idempotencyKey: "once"');
  expect(renamed.data.it.etag).toBe(
    (await game.send('GET', 'characters/connor')).headers.get('etag'),
  );
  expect(await rename('idempotencyKey: "once"')).toEqual(renamed);
  expect(codeOf(await rename(''))).toBe('precondition-failed');
});

it('applies one Idempotency-Key header to each mutation of a request', async () => {
  const game = await service.admin.newCampaign();
  const create = 'createPlace(campaign: $campaign, input: { name: "Inn" }) { slug }';
  const send = () =>
    game.graphql(
      `mutation ($campaign: String!) { a: ${create} b: ${create} }`,
      {},
      { 'idempotency-key': 'once' },
    );
  const expected = { data: { a: { slug: 'inn' }, b: { slug: 'inn-2' } } };

  const first = await send();
  expect(first).toMatchObject(expected);
  expect(await send()).toEqual(first);
});

it('makes no more SQL queries for many rows than for few', async () => {
  const queriesFor = async (pairs: number) => {
    const game = await service.admin.newCampaign();
    for (let n = 0; n < pairs; n++) {
      await game.post('places', { name: `p${n}` });
      await game.addCharacters(`a${n}`, { name: `b${n}`, teachers: [`a${n}`] });
      await game.post('beheadings', { victim: `a${n}`, victor: `b${n}`, place: `p${n}` });
    }
    const logged = jest.spyOn(service.database.logger, 'logQuery');
    const { data, errors } = await game.graphql(`query ($campaign: String!) {
      characters(campaign: $campaign) { nodes {
        teachers { character { status } }
        death { place { holyGround } }
        holder { character { heads } }
        lineage(first: 5) { nodes { character { sheet } via { status } } }
        beheadings(first: 5) { nodes { victim { status } verdict { transfers { to { character { heads } } } } } }
      } } }`);
    const count = logged.mock.calls.length;
    logged.mockRestore();
    expect(errors).toBeUndefined();
    expect(data.characters.nodes).toHaveLength(2 * pairs);
    return count;
  };

  const few = await queriesFor(2);

  expect(few).toBeGreaterThan(0);
  // Concurrent batches may or may not merge, but each field needs at most one.
  expect(await queriesFor(20)).toBeLessThanOrEqual(few + 5);
});

describe('limits', () => {
  const connor = (fields: string) => `{ character(campaign: "a", id: "connor") { ${fields} } }`;
  const doubling = (type: string, leaf: string) =>
    Array.from({ length: 40 }, (_, n) => `fragment f${n} on ${type} { ...f${n + 1} ...f${n + 1} }`)
      .concat(`fragment f40 on ${type} { ${leaf} }`)
      .join(' ');

  it.each([
    ['depth', /deep/, connor(`${'holder { character { '.repeat(16)} id ${'} }'.repeat(16)}`)],
    [
      'cost',
      /costs/,
      `{ ${repeat(70, (n) => `c${n}: characters(campaign: "a", first: 1000) { total }`)} }`,
    ],
    ['tokens', /tokens/, connor('id '.repeat(2000))],
    ['fragments that multiply', /fragments/, `${connor('...f0')} ${doubling('Character', 'id')}`],
    [
      'fragments that multiply in introspection',
      /fragments/,
      `{ __schema { ...f0 } } ${doubling('__Schema', 'description')}`,
    ],
  ])('refuse a query for its %s', async (_limit, cause, query) => {
    const { status, body } = await service.admin.send('POST', '/graphql', { query });

    expect([status, codeOf(body)]).toEqual([400, 'query-too-costly']);
    expect(body.errors[0].message).toMatch(cause);
  });

  describe('on what is really loaded', () => {
    const HEADS = 12;
    let game: Client;

    beforeAll(async () => {
      game = await service.admin.newCampaign();
      const victims = Array.from({ length: HEADS }, (_, n) => `victim-${n}`);
      await game.addCharacters('Ada', ...victims);
      for (const victim of victims) await game.post('beheadings', { victim, victor: 'ada' });
    });

    it('stop a reply that multiplies, with one error, and leave the field beside it', async () => {
      const circle = (inner: string) => `beheadings { nodes { victor { ${inner} } } }`;
      const wide = repeat(50, (n) => `n${n}: __typename`);

      const { data, errors } = await game.graphql(`query ($campaign: String!) {
        a: character(campaign: $campaign, id: "ada") { ${circle(circle(circle(circle(wide))))} }
        b: character(campaign: $campaign, id: "ada") { heads } }`);

      expect(data).toEqual({ a: null, b: { heads: HEADS } });
      expect(errors).toMatchObject([{ path: ['a'], extensions: { code: 'query-too-costly' } }]);
      expect(errors[0].message).toContain(`${LIMITS.graphqlFields} fields`);
    });

    it('stop a list part-way, while its earlier items wait for their turn', async () => {
      const circle = (inner: string) => `beheadings { nodes { victor { ${inner} } } }`;
      const dates = `beheadings { nodes { date { ${repeat(200, (n) => `n${n}: label`)} } } }`;

      const { data, errors } = await game.graphql(`query ($campaign: String!) {
        character(campaign: $campaign, id: "ada") { ${circle(circle(dates))} } }`);

      expect([data, codeOf({ errors }), errors.length]).toEqual([
        { character: null },
        'query-too-costly',
        1,
      ]);
    });

    it('stop a mutation whose reply loads too much, and store nothing of it', async () => {
      const loads = repeat(120, (n) => `l${n}: lineage(first: ${n + 1}) { total }`);

      const { data, errors } = await game.graphql(`mutation ($campaign: String!) {
        a: updateCharacter(campaign: $campaign, id: "ada", input: { name: "A" }) { ${loads} }
        b: updateCharacter(campaign: $campaign, id: "ada", input: {}) { name lineage { total } } }`);

      expect(data).toEqual({ a: null, b: { name: 'Ada', lineage: { total: HEADS } } });
      expect(errors).toMatchObject([{ path: ['a'], extensions: { code: 'query-too-costly' } }]);
      expect(errors[0].message).toContain(`${LIMITS.graphqlMutationRows} rows`);
    });
  });

  it('let the standard introspection query pass, with no key', async () => {
    const { data } = await service.admin.as().graphql(graphql.getIntrospectionQuery());

    expect(graphql.buildClientSchema(data).getQueryType()?.getFields()).toHaveProperty('lineage');
  });
});
