import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { NestFactory } from '@nestjs/core';
import { transformFileSync } from '@swc/core';
import WebSocket from 'ws';
import { createAdapter } from '../../src/core/api/http/adapter.js';
import { QuickeningModule, type QuickeningModuleOptions } from '../../src/nest/index.js';
import { Config } from '../../src/platform/config.js';
import { Client, type Json } from '../support/client.js';
import { CommandProcess } from '../support/command.js';
import { prepareDataDir } from '../support/database.js';
import { TINY_PNG } from '../support/images.js';
import { sampleShare } from '../support/sample.js';
import { queryOverSocket } from '../support/websocket.js';

// Compiled here, since a loader such as tsx would slow the loading of every module.
const { code } = transformFileSync('test/nest/host.ts', {
  jsc: { target: 'es2023', parser: { syntax: 'typescript', decorators: true } },
});
const HOST = ['--input-type=module', '--eval', code];
/** The host's own settings, each of which would stop the service if it read them. */
const HOST_ENVIRONMENT = { PORT: 'none', DATABASE_URL: 'none', PGSSLMODE: 'require' };

const dataDir = mkdtempSync(join(tmpdir(), 'quickening-nest-'));

beforeAll(() => prepareDataDir(dataDir));
afterAll(() => rmSync(dataDir, { recursive: true }));

/** Posts as Java's client does, with an offer to upgrade to HTTP/2. */
async function postOfferingUpgrade({ origin, key }: Client, path: string, body: object) {
  const offer = { connection: 'Upgrade', upgrade: 'h2c' };
  const headers = { ...offer, 'content-type': 'application/json', authorization: `Bearer ${key}` };
  const call = request(origin + path, { method: 'POST', headers, agent: false });
  const [reply] = await once(call.end(JSON.stringify(body)), 'response');
  return json(reply);
}

const HOSTS = [
  ['Fastify', '/outer/rules'],
  ['Express', '/rules'],
];

// A start takes seconds, and CI runs the example on Express, so only a full run has both hosts.
describe.each(HOSTS.slice(0, Math.ceil(HOSTS.length * sampleShare())))(
  'in a host on %s',
  (platform, basePath) => {
    let run: CommandProcess;
    let host: Client;
    let game: Client;

    const callFromHost = async (call: object) => (await host.post('/api/call', call)).data;

    beforeAll(async () => {
      run = new CommandProcess([platform, dataDir], HOST_ENVIRONMENT, HOST);
      host = new Client(await run.origin(), 'a-key-of-the-host');
      const { key } = (await host.post('/api/users')).data;
      const settings = { name: platform, ruleset: 'table', public: true };
      game = await new Client(`${host.origin}/rules`, key).newCampaign(settings);
      await game.addCharacters('Connor');
    });

    afterAll(() => run.stop('SIGKILL'));

    it("answers with none of the host's guards, pipes, filters or middleware", async () => {
      const found = await game.as().send('GET', 'characters/connor');
      const malformed = await game.send('POST', 'characters', '{');

      expect(found.body.name).toBe('Connor');
      expect(found.headers.get('access-control-allow-origin')).toBe('*');
      expect([...found.headers.keys()]).not.toContain('x-host');
      expect([...found.headers.keys()]).not.toContain('x-powered-by');
      expect(malformed.body).toMatchObject({ status: 400, code: 'invalid-request' });
      const page = await host.as().get('/rules');
      expect(page).toContain(`<base href="${basePath}/"`);
      const script = /src="\.(\/assets\/[^"]+)"/.exec(page)![1];
      expect((await host.as().send('GET', `/rules${script}`)).status).toBe(200);
    });

    it('works out odds in a thread, for a request or a call from the host', async () => {
      const duelling = await game.newCampaign({ ruleset: 'gathering' });
      await duelling.addCharacters('Connor', 'Kurgan');
      const asked = 'odds?a=connor&b=kurgan&seed=s&trials=10';
      const path = `/v1/campaigns/${duelling.campaign}/${asked}`;

      const odds = await duelling.get(asked);

      expect(odds).toMatchObject({ trials: 10 });
      expect((await callFromHost({ path, key: game.key })).body).toEqual(odds);
    });

    it("leaves the host's routes, documents and log as they were", async () => {
      const echo = await host.send('POST', '/api/echo', { a: 1 });

      expect(echo.body).toEqual({ data: { a: 1, piped: true } });
      expect(echo.headers.get('x-host')).toBe('yes');
      expect((await host.as().send('POST', '/api/echo', {})).status).toBe(418);
      expect((await host.send('GET', '/rules-of-the-host')).headers.get('x-host')).toBe('yes');
      expect(Object.keys((await host.get('/docs-json')).paths)).toHaveLength(4);
      expect(run.stdout).toContain('Mapped {/api/echo, POST} route');
      expect(run.stdout).not.toMatch(/\/v1|Campaigns|already registered/);
    });

    it('takes an upload', async () => {
      const { url } = await game.put('characters/connor/portrait', TINY_PNG);

      expect(url.startsWith(`${basePath}/v1/`)).toBe(true);
      const { body } = await callFromHost({ path: url.replace(basePath, '') });
      expect(Buffer.from(body).subarray(0, 8)).toEqual(TINY_PNG.subarray(0, 8));
    });

    it("leaves the host's entities, libraries and signals as they were", async () => {
      await game.put('characters/connor/portrait', TINY_PNG);

      const { data } = await host.get('/api/process');

      expect(data).toEqual({ entities: ['User'], bigint: '1', image: 'svg', signalHandlers: 0 });
    });

    it('answers GraphQL over HTTP and a WebSocket', async () => {
      const query = `{ character(campaign: "${game.campaign}", id: "connor") { name } }`;
      const reply = { data: { character: { name: 'Connor' } } };

      expect(await game.graphql(query)).toEqual(reply);
      expect(await queryOverSocket(`${game.origin}/graphql`, query)).toEqual(reply);
      expect(await postOfferingUpgrade(game, '/graphql', { query })).toEqual(reply);
    });

    it('keeps its own GraphQL types: interfaces, renamed arguments and a house sheet', async () => {
      await game.addCharacters('Fasil');
      await game.post('beheadings', { victim: 'fasil', victor: 'connor', date: '1985' });

      const reply = await game.graphql(`query ($campaign: String!) {
      characters(campaign: $campaign, first: 1) { pageInfo { hasNextPage } }
      deeds(campaign: $campaign) { nodes { __typename } }
      character(campaign: $campaign, id: "connor") { typedSheet { __typename } } }`);

      expect(reply).toEqual({
        data: {
          characters: { pageInfo: { hasNextPage: true } },
          deeds: { nodes: [{ __typename: 'Beheading' }] },
          character: { typedSheet: { __typename: 'TableSheet' } },
        },
      });
    });

    if (platform === 'Express') {
      it('lets a host without WebSockets ignore an offer to upgrade', async () => {
        const reply = await postOfferingUpgrade(host, '/api/echo', { a: 1 });

        expect(reply).toEqual({ data: { a: 1, piped: true } });
      });
    } else {
      it("leaves the host's GraphQL schema and WebSocket as they were", async () => {
        const query = '{ mascot { nickname } __schema { types { name } } }';

        const { data } = await queryOverSocket(`${host.origin}/graphql`, query);

        const names: string[] = data.__schema.types.map(({ name }: Json) => name);
        const own = names.filter((name) => !name.startsWith('__'));
        expect(data.mascot).toEqual({ nickname: 'Mac' });
        expect(own.sort()).toEqual(['Boolean', 'Character', 'Query', 'String']);
      });
    }

    it("takes calls from the host's code, as the key's holder", async () => {
      const path = `/v1/campaigns/${game.campaign}/characters`;
      const write = { method: 'POST', path, body: { name: 'Kurgan' } };

      const refused = await callFromHost(write);
      const made = await callFromHost({ ...write, key: game.key });
      const page = await callFromHost({ path: `${path}/kurgan/page?format=markdown` });

      expect(refused).toMatchObject({ name: 'QuickeningError', problem: { code: 'unauthorized' } });
      expect(made).toMatchObject({ status: 201, body: { slug: 'kurgan' } });
      expect(page.body).toContain('Kurgan');
    });

    it("gives an invite's link the origin of the request, which a call does not have", async () => {
      const [path, body] = [`/v1/campaigns/${game.campaign}/invites`, { role: 'watcher' }];

      const requested = await game.post(path, body);
      const called = await callFromHost({ method: 'POST', path, key: game.key, body });

      expect(requested.url.startsWith(`${host.origin}${basePath}/`)).toBe(true);
      expect(called.body.url.startsWith(`${basePath}/`)).toBe(true);
    });

    it('streams changes, and ends its streams and sockets so that the host can close', async () => {
      const url = `${game.origin}/v1/campaigns/${game.campaign}/changes?after=now`;
      const stream = await fetch(url, { headers: { accept: 'text/event-stream' } });
      const reader = stream.body!.pipeThrough(new TextDecoderStream()).getReader();
      const socket = new WebSocket(`${game.origin}/graphql`, 'graphql-transport-ws');
      await once(socket, 'open');
      socket.send(JSON.stringify({ type: 'connection_init' }));
      await game.addCharacters('Ramirez');
      for (let text = ''; !text.includes('ramirez');) {
        const { done, value } = await reader.read();
        expect(done).toBe(false);
        text += value;
      }

      const [[closeCode], exitCode] = await Promise.all([
        once(socket, 'close'),
        run.stop('SIGHUP'),
      ]);

      while (!(await reader.read()).done);
      expect({ closeCode, exitCode, log: run.stderr }).toEqual({
        closeCode: 1001,
        exitCode: 0,
        log: '',
      });
      expect(run.stdout).toContain('The last call got 200.');
    });
  },
);

it.each<[string, Partial<QuickeningModuleOptions>]>([
  ['path must be a path below the root', { path: '/' }],
  ['Give databaseUrl, or dataDir', { dataDir: undefined }],
  ['A setting is wrong. rateLimit: must be a whole number', { rateLimit: -1 }],
])('keeps the host from starting: %s', async (message, wrong) => {
  const module = QuickeningModule.forRoot({ path: '/rules', dataDir, ...wrong });

  const host = NestFactory.createApplicationContext(module, { logger: false, abortOnError: false });

  await expect(host).rejects.toThrow(`QuickeningModule: ${message}`);
});

it('sets no time limit on the body of a call, which has no socket to cut off', async () => {
  const fastify = createAdapter(new Config({})).getInstance();
  fastify.post('/', ({ socket }) => ({ watchers: socket.listenerCount('close') }));

  const reply = await fastify.inject({ method: 'POST', url: '/', body: { a: 1 } });

  expect(reply.json()).toEqual({ watchers: 0 });
});
