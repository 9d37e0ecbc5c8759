import { readFileSync } from 'node:fs';
import { mapValues } from 'es-toolkit';
import { CredentialsRepository } from '../../../src/core/auth/credentials.repository.js';
import { CredentialsService } from '../../../src/core/auth/credentials.service.js';
import { Config } from '../../../src/platform/config.js';
import { Db } from '../../../src/platform/database/db.js';
import { createFullCampaign } from '../../support/full-campaign.js';
import { listOperations, parameterNames, buildUrl } from '../../support/operations.js';
import { useService } from '../../support/service.js';

describe('keys', () => {
  const service = useService();
  const inCampaign = () =>
    listOperations(service).filter(({ path }) => path.includes('{campaign}'));

  it.each(['watcher', 'player', 'guest'])(
    'let a %s do what their role may, and no more',
    async (role) => {
      const { game, ids } = await createFullCampaign(service.admin, {
        public: true,
        openSheets: false,
      });
      const caller = role === 'guest' ? game.as() : await game.withRole(role);

      for (const operation of inCampaign()) {
        const { id, method, body, roles } = operation;
        const query = parameterNames(operation, 'query').includes('dryRun') ? { dryRun: true } : {};
        const { status } = await caller.send(method, buildUrl(operation, ids, query), body);
        const admitted = roles?.includes(role) ?? method === 'GET';
        const refusal = role === 'guest' ? 401 : (operation.refusal ?? 403);
        expect([id, status < 300 || status]).toEqual([id, admitted || refusal]);
      }
    },
  );

  it('make a private campaign answer outsiders as one that does not exist', async () => {
    const { game, ids } = await createFullCampaign(service.admin);
    const outsider = await (await service.admin.newCampaign()).withRole('storyteller');
    for (const [caller, status] of [
      [outsider, 404],
      [game.as(), 401],
    ] as const) {
      for (const operation of inCampaign()) {
        const ask = async (campaign: string) => {
          const url = buildUrl(operation, { ...ids, campaign });
          const { body } = await caller.send(operation.method, url, operation.body);
          return { ...body, detail: body.detail.replace(campaign, '') };
        };
        expect(await ask(game.campaign)).toEqual({ ...(await ask('nowhere')), status });
      }
    }
  });

  it("give another campaign's Storyteller no more than a guest", async () => {
    const open = await service.admin.newCampaign({ public: true });
    const closed = await service.admin.newCampaign();
    const own = await (await service.admin.newCampaign()).withRole('storyteller');
    const listed = (await own.all('/v1/campaigns')).map(({ slug }) => slug);

    expect([open, closed, own].map(({ campaign }) => listed.includes(campaign))).toEqual([
      true,
      false,
      true,
    ]);
    expect((await open.as(own.key).send('POST', 'places', { name: 'Paris' })).status).toBe(403);
    expect((await own.send('POST', 'places', { name: 'Paris' })).status).toBe(201);
    expect(
      (await own.send('POST', '/v1/campaigns', { name: 'A', ruleset: 'narrative' })).status,
    ).toBe(403);
  });

  it('show a player only their own sheets', async () => {
    const game = await service.admin.newCampaign({ ruleset: 'quickened' });
    await game.addCharacters('Connor', 'Kurgan');
    const player = await game.withRole('player', ['connor']);

    expect((await player.get('characters/connor')).sheet).toHaveProperty('quickening');
    expect((await player.get('characters/kurgan')).sheet).toBeNull();
  });

  it('are shown once, and change and end at once', async () => {
    const game = await service.admin.newCampaign({ public: true });
    const { id, key } = await game.post('keys', { name: 'Joe', role: 'storyteller' });
    const joe = game.as(key);

    expect(await joe.all('keys')).toEqual([
      {
        id,
        name: 'Joe',
        role: 'storyteller',
        characters: [],
        expiresAt: null,
        lastUsedAt: expect.any(String),
      },
    ]);
    await game.patch(`keys/${id}`, { role: 'watcher' });
    expect((await joe.send('GET', 'keys')).status).toBe(403);
    await game.delete(`keys/${id}`);
    const { status, headers } = await joe.send('GET', 'places');
    expect([status, headers.get('www-authenticate')]).toEqual([401, 'Bearer']);
  });

  it('include one admin key, made once, which ADMIN_KEY replaces', async () => {
    const credentials = new CredentialsService(
      service.app.get(Db),
      service.app.get(CredentialsRepository),
      new Config({}),
    );

    const made = await Promise.all([credentials.ensureAdminKey(), credentials.ensureAdminKey()]);
    const keys = made.filter((key) => key !== undefined);

    expect(keys).toHaveLength(1);
    expect(await credentials.findHolder(keys[0]!)).toMatchObject({ admin: true });
    expect((await service.admin.as(keys[0]).send('GET', '/v1/campaigns')).status).toBe(401);
  });
});

describe('the rate limit', () => {
  const service = useService({ env: { RATE_LIMIT: '4' } });

  it('gives each key one budget, across routes and GraphQL', async () => {
    const game = await service.admin.newCampaign();
    const player = await game.withRole('player');
    for (const path of ['places', 'characters', '/v1/rulesets']) await player.get(path);
    const query = '{ a: rulesets { total } b: campaigns { total } }';
    expect((await player.graphql(query)).errors).toBeUndefined();

    const { status, headers, body } = await player.send('GET', 'places');

    expect([status, body.code]).toEqual([429, 'rate-limited']);
    expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
    const { paths } = JSON.parse(readFileSync('openapi/openapi.json', 'utf8'));
    const documented = paths['/v1/campaigns/{campaign}/places'].get.responses[429].headers;
    expect(mapValues(documented, (_, name) => headers.get(String(name)))).toEqual({
      'X-RateLimit-Limit': '4',
      'X-RateLimit-Remaining': '0',
      'X-RateLimit-Reset': headers.get('retry-after'),
      'Retry-After': expect.stringMatching(/^[1-6]?\d$/),
    });
    expect((await player.graphql(query)).errors[0].extensions.code).toBe('rate-limited');
    expect((await player.send('GET', '/health')).status).toBe(200);
    expect((await game.send('GET', 'places')).status).toBe(200);
  });

  it('counts made-up keys against their address', async () => {
    const statuses = [];
    for (const key of ['a', 'b', 'c', undefined, 'd'])
      statuses.push((await service.admin.as(key).send('GET', '/v1/rulesets')).status);

    expect(statuses).toEqual([401, 401, 401, 200, 429]);
  });
});
