import { GraphQLSchemaHost } from '@nestjs/graphql';
import { groupBy } from 'es-toolkit';
import { FeedsRepository } from '../../../src/modules/changes/feeds.repository.js';
import { Db } from '../../../src/platform/database/db.js';
import type { Client, Json } from '../../support/client.js';
import { listOperations, parameterNames, SWEEP_TIMEOUT_MS } from '../../support/operations.js';
import { sample } from '../../support/sample.js';
import { buildQueries } from '../../support/secrecy/graphql-queries.js';
import { buildUrls } from '../../support/secrecy/rest-requests.js';
import { populateTwin } from '../../support/secrecy/secret-campaign.js';
import { PLAYED } from '../../support/secrecy/secret-knowledge.js';
import { useService } from '../../support/service.js';

jest.setTimeout(SWEEP_TIMEOUT_MS);

const service = useService();

/** The twin sweep tries each parameter. Here it is enough to reach every route. */
const WEIGHT = 0.1;

describe('the sweep', () => {
  let game: Client;
  let ids: Record<string, string[]>;

  beforeAll(async () => {
    game = await service.admin.newCampaign({ public: true, present: '2000', openSheets: false });
    const story = { hidden: 'watchers', seen: 'public', add: { essence: 2 } } as const;
    ids = await populateTwin(game, { ...story, secrets: true, knows: true });
  });

  const readerFor = async (as: string) =>
    as === 'public'
      ? game.as()
      : game.withRole(as === 'watchers' ? 'watcher' : 'player', as === 'watchers' ? [] : [as]);

  /** A page's links keep `as`, and a character's feed and cache keys are not those of a key. */
  const comparable = (as: string, reply: unknown) => {
    const text = JSON.stringify(reply).replace(/&amp;as=[\w-]+|"WrittenPage:[^"]+/g, '');
    const isCharacter = as !== 'public' && as !== 'watchers';
    return isCharacter ? text.replace(/"(nextCursor|cacheKey)":"[^"]+"/g, '') : text;
  };

  const READERS = ['public', 'watchers', PLAYED[0]!];

  it.each(READERS)("as=%s gives that reader's replies", async (as) => {
    const reader = await readerFor(as);
    const reads = listOperations(service).filter(
      ({ path, writes }) => path.includes('{campaign}') && !writes,
    );
    const isTried = (name: string) => name === 'listKeys' || sample(name, READERS).includes(as);
    const statuses = new Set<number>();
    for (const operation of reads) {
      expect(parameterNames(operation, 'query')).toContain('as');
      if (!isTried(operation.id)) continue;
      const urls = buildUrls(operation, { ...ids, campaign: [game.campaign] });
      // Without `as`, a dump is the public's whatever the key.
      const asked = urls.filter((url) => operation.id !== 'exportFile' || !/mediawiki/.test(url));
      for (const url of sample(`${as} ${operation.id}`, asked, WEIGHT)) {
        const read = async (client: Client, path: string) => {
          const { status, body } = await client.send(operation.method, path, operation.body);
          statuses.add(status);
          return `${url} ${status} ${comparable(as, body.code ? [body.code, body.detail] : body)}`;
        };
        const withAs = `${url}${url.includes('?') ? '&' : '?'}as=${as}`;
        expect(await read(game, withAs)).toBe(await read(reader, url));
      }
    }
    expect([...statuses]).toEqual(expect.arrayContaining([200, as === 'public' ? 401 : 403]));

    const queries = buildQueries(service.app.get(GraphQLSchemaHost).schema, ids);
    const byField = groupBy(queries, (query) => query.slice(0, query.indexOf('(')));
    for (const [field, calls] of Object.entries(byField).filter(([name]) => isTried(name))) {
      for (const query of sample(`${as} ${field}`, calls, WEIGHT)) {
        const read = async (client: Client, text: string) => {
          const { data, errors = [] } = await client.graphql(text);
          return `${field} ${comparable(as, [data, errors.map((one: Json) => one.message)])}`;
        };
        const withAs = query.replace(/campaign: [^\s,)]+/, `$& as: "${as}"`);
        expect(await read(game, withAs)).toBe(await read(reader, query));
      }
    }
  });
});

describe('on a private campaign', () => {
  let game: Client;
  const names = async (client: Client, as: string) =>
    (await client.all(`places?as=${as}`)).map(({ name }) => name);

  beforeAll(async () => {
    game = await service.admin.newCampaign();
    await game.addCharacters('Ada', 'Bram', 'Public', { name: 'Hush', visibility: 'storyteller' });
    await game.post('places', { name: 'Paris' });
    await game.post('places', { name: 'Library', visibility: 'watchers' });
    for (const one of ['ada', 'bram', 'public'])
      await game.post('places', {
        name: `Den of ${one}`,
        visibility: 'storyteller',
        knownTo: [one],
      });
  });

  it('shows each view, and takes a character whose slug is an audience by id', async () => {
    const { id } = await game.get('characters/public');
    expect(await names(game, 'public')).toEqual(['Paris']);
    expect(await names(game, 'watchers')).toEqual(['Paris', 'Library']);
    expect(await names(game, 'ada')).toEqual(['Paris', 'Den of ada']);
    expect(await names(game, id)).toEqual(['Paris', 'Den of public']);
    expect(await names(game, 'storyteller')).toHaveLength(5);
    expect((await game.get('export?as=ada')).places).toHaveLength(2);
    expect((await game.as().send('GET', 'places?as=public')).status).toBe(401);
  });

  it('never shows more than the key, and refuses every other character alike', async () => {
    const player = await game.withRole('player', ['ada', 'public', 'hush']);
    const watcher = await game.withRole('watcher');
    expect(await names(player, 'ada')).toEqual(['Paris', 'Den of ada']);
    expect(await names(player, 'watchers')).toEqual(['Paris']);
    expect(await names(watcher, 'storyteller')).toEqual(['Paris', 'Library']);
    const refusal = async (client: Client, as: string) => {
      const { status, body } = await client.send('GET', `places?as=${as}`);
      return [status, body.detail, body.errors];
    };
    const unknown = await refusal(game, 'nobody');
    expect(unknown[0]).toBe(400);
    for (const as of ['nobody', 'bram', 'hush']) expect(await refusal(player, as)).toEqual(unknown);
    expect(await refusal(watcher, 'ada')).toEqual(unknown);
    expect((await game.send('POST', 'places?as=ada', { name: 'Rome' })).status).toBe(400);
  });

  it('gives each root field of a query its own view, down to its nested fields', async () => {
    const fields = '{ total nodes { cacheKey knownTo { name mentions { total } } } }';
    const { data } = await game.graphql(
      `query ($campaign: String!, $as: Audience) {
        a: places(campaign: $campaign, as: public) ${fields}
        b: places(campaign: $campaign, as: "ada") ${fields}
        c: places(campaign: $campaign, as: $as) ${fields}
        d: places(campaign: $campaign) ${fields} }`,
      { as: 'bram' },
    );
    const lists = Object.values<Json>(data);
    expect(lists.map(({ total }) => total)).toEqual([1, 2, 2, 5]);
    expect(data.c.nodes[1].knownTo[0].name).toBe('Bram');
    expect(new Set(lists.map(({ nodes }) => nodes[0].cacheKey)).size).toBe(4);
  });

  it('follows a feed for a character who has no key', async () => {
    const { nextCursor } = await game.get('changes?as=bram&after=now');
    await service.app
      .get(Db)
      .transaction((db) => service.app.get(FeedsRepository).deleteUnowned(db));
    await game.patch('places/den-of-ada', { tags: ['changed'] });
    await game.patch('places/den-of-bram', { tags: ['changed'] });
    const { items } = await game.get(`changes?as=bram&after=${nextCursor}`);
    expect(items.map(({ slug }: Json) => slug)).toEqual(['den-of-bram']);
    expect((await game.send('GET', `changes?as=ada&after=${nextCursor}`)).status).toBe(400);
  });
});
