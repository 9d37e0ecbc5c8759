import { once } from 'node:events';
import type { Server } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { toProblemBody } from '../../../src/core/api/problems/problem-body.js';
import { MAX_DATE_LENGTH, MAX_YEAR } from '../../../src/domain/dates/parse-date.js';
import { MAX_YEARS_AT_ONCE } from '../../../src/domain/rules/common/ageing.js';
import { MAX_DICE } from '../../../src/domain/rules/dice/dice.js';
import { MAX_METERS } from '../../../src/domain/rules/distances.js';
import { MAX_TRAITS } from '../../../src/domain/rules/sheets/traits.js';
import { LIMITS } from '../../../src/platform/limits.js';
import type { Client, Json, Reply } from '../../support/client.js';
import { ADMIN_KEY, useService } from '../../support/service.js';
import { buildWorkbook } from '../../support/spreadsheets.js';
import { eventually } from '../../support/waiting.js';
import { useReceivers } from '../../support/webhook-receiver.js';
import { buildZip } from '../../support/zip.js';

// Other files test the limits on request rate, GraphQL queries, a duel's length, and a
// spreadsheet's rows, columns and unpacked size.

type LimitName = keyof typeof LIMITS;

const service = useService();
const receiver = useReceivers();
let game: Client;

beforeAll(async () => {
  game = await service.admin.newCampaign({ ruleset: 'gathering', public: true });
  await game.addCharacters('Connor', 'Kurgan', 'Fasil');
  await game.post('chronicles', { title: 'Nash', subject: 'connor' });
});

afterEach(() => jest.restoreAllMocks());

/** Lowers a limit for one test, where the real value would take long to reach. */
const lowerLimit = (name: LimitName, to: number) => jest.replaceProperty(LIMITS as Json, name, to);

const x = (length: number) => 'x'.repeat(length);
const names = (length: number) => Array.from({ length }, (_none, index) => `n${index}`);
const keyed = (length: number, value: unknown) =>
  Object.fromEntries(names(length).map((name) => [name, value]));
const nest = (depth: number): object => (depth > 1 ? { a: nest(depth - 1) } : {});

const get = (path: string) => game.send('GET', path);
const dryRun = (path: string, body: object) => game.send('POST', `${path}?dryRun=true`, body);
const place = (fields: object) => game.send('POST', 'places', { name: 'Paris', ...fields });
const kill = (fields: object) =>
  dryRun('beheadings', { victim: 'kurgan', victor: 'connor', ...fields });
const upload = (query: string, file: string | Buffer) =>
  game.send('POST', `import?dryRun=true&${query}`, file);
const kanka = async (entry: string, others = {}) => {
  const file = JSON.stringify({ id: 1, name: 'Kane', entity: { id: 1, entry } });
  return upload('format=kanka', await buildZip({ 'characters/kane.json': file, ...others }));
};
const restore = async (event: string) =>
  (await service.admin.newCampaign()).send('POST', 'import', `{"events":[${event}]}`);

async function withAbilities(count: number) {
  const { sheet } = await game.get('characters/connor');
  const abilities = keyed(count - Object.keys(sheet.abilities).length, 1);
  return dryRun('characters/connor/adjustments', { reason: 'Study', sheet: { abilities } });
}

/** A limit, the status past it, a request of a given size, and any error status at the limit. */
type LimitCase = [
  what: string,
  limit: number,
  past: number,
  (size: number) => Promise<Reply>,
  at?: number,
];

// prettier-ignore
const LIMIT_CASES: LimitCase[] = [
  ['a body', LIMITS.bodyBytes, 413, (n) => game.send('POST', 'places', '{"name":"A"}'.padEnd(n))],
  ['nesting', LIMITS.jsonDepth, 400, (n) => kill({ choices: nest(n - 1) }), 422],
  ['a segment', LIMITS.segmentLength, 400, (n) => get(`places/${x(n)}`), 404],
  ['an idempotency key', LIMITS.idempotencyKeyLength, 400, (n) => game.send('PATCH', '', {}, { 'idempotency-key': x(n) })],
  ['a name', LIMITS.nameLength, 400, (n) => place({ name: x(n) })],
  ['a seed', LIMITS.nameLength, 400, (n) => kill({ seed: x(n) })],
  ['a search', LIMITS.nameLength, 400, (n) => get(`search?q=${x(n)}`)],
  ['a slug', LIMITS.slugLength, 400, (n) => place({ slug: x(n) })],
  ['a reason', LIMITS.reasonLength, 400, (n) => dryRun('characters/connor/adjustments', { reason: x(n), sheet: { willpower: 5 } })],
  ['prose', LIMITS.proseLength, 400, (n) => place({ description: x(n) })],
  ['a source', LIMITS.sourceLength, 400, (n) => game.send('POST', 'chronicles/nash/entries', { title: 'A', body: 'B', sources: [x(n)] })],
  ['a URL', LIMITS.urlLength, 400, async (n) => game.send('POST', 'webhooks', { url: (await receiver()).url.padEnd(n, 'x'), role: 'public', enabled: false })],
  ['a list', LIMITS.listLength, 400, (n) => place({ tags: names(n) })],
  ['external ids', LIMITS.externalIds, 400, (n) => place({ externalIds: keyed(n, 1) })],
  ["a tool's name", LIMITS.nameLength, 400, (n) => place({ externalIds: { [x(n)]: 1 } })],
  ['a date', MAX_DATE_LENGTH, 400, (n) => kill({ date: '1985'.padEnd(n) })],
  ['a year', MAX_YEAR, 400, (n) => get(`characters?asOf=${n}%20AD`)],
  ['a page', LIMITS.pageSize, 400, (n) => get(`places?limit=${n}`)],
  ['a cursor', LIMITS.cursorLength, 400, (n) => get(`places?cursor=${x(n)}`), 400],
  ['a picture', LIMITS.peopleInPicture, 400, (n) => get(`characters/connor/lineage/picture?limit=${n}`)],
  ['traits', MAX_TRAITS, 422, withAbilities],
  ['dice', MAX_DICE, 400, (n) => kill({ rolls: { a: Array(n).fill(1) } }), 422],
  ['rolls', LIMITS.suppliedRolls, 400, (n) => kill({ rolls: keyed(n, [1]) }), 422],
  ["a roll's name", LIMITS.rollNameLength, 400, (n) => kill({ rolls: { [x(n)]: [1] } }), 422],
  ['a distance', MAX_METERS, 400, (n) => kill({ bystanders: [{ character: 'fasil', distanceMeters: n }] })],
  ['ageing', MAX_YEARS_AT_ONCE, 422, (n) => dryRun('characters/connor/actions', { type: 'age', details: { years: n } })],
  ['an age', LIMITS.trialAge, 400, (n) => game.send('POST', '/v1/rulesets/quickened/random', { age: n })],
  ['trials', LIMITS.oddsTrials, 400, (n) => get(`odds?a=connor&b=nobody&trials=${n}`), 404],
  ['a map', LIMITS.mapLength, 400, (n) => upload(`type=places&map=${'Town'.padEnd(n - 5, '+')}:name`, 'Town\nRome')],
  ["Kanka's text", LIMITS.kankaTextLength, 422, (n) => kanka(`<!--${x(n - 7)}-->`)],
  ["Kanka's tags", LIMITS.kankaTags, 422, (n) => kanka('<br>'.repeat(n))],
  ["an archive's nesting", LIMITS.archiveDepth, 422, (n) => restore(JSON.stringify(nest(n - 2))), 422],
];

const limitPattern = (limit: number) =>
  new RegExp(`\\b(${limit}|${limit.toLocaleString('en')})\\b`);

function expectRefusal({ status, body }: Omit<Reply, 'headers'>, past: number, limit: number) {
  expect([status, JSON.stringify(body)]).toEqual([
    past,
    expect.stringMatching(limitPattern(limit)),
  ]);
}

it.each(LIMIT_CASES)('lets %s reach %d, and refuses more', async (...row) => {
  const [, limit, past, send, at] = row;
  const { status, body } = await send(limit);
  if (at)
    expect([status, body.detail]).toEqual([at, expect.not.stringMatching(limitPattern(limit))]);
  else expect(status < 300 || body).toBe(true);
  expectRefusal(await send(limit + 1), past, limit);
});

it('lets a zip fill, and refuses one more file', async () => {
  lowerLimit('zipEntries', 7);
  expect((await kanka('', keyed(6, ''))).status).toBe(200);
  expectRefusal(await kanka('', keyed(7, '')), 422, 7);
});

it.each([
  ['text', (rows: string[][]) => rows.join('\n')],
  ['a workbook', (rows: string[][]) => buildWorkbook({ A: rows })],
])('refuses too many cells in %s', async (_what, fileOf) => {
  const limit = LIMITS.importCells;
  const send = async (count: number) =>
    upload('type=places', await fileOf(['name', ...names(count)].map((name) => [name, 'a'])));
  lowerLimit('importCells', 8);
  expect((await send(2)).status).toBe(200);
  expectRefusal(await send(9), 422, limit);
});

it('refuses too large an item of an archive', async () => {
  const limit = LIMITS.archiveItemSize;
  expectRefusal(await restore(`"${x(limit + 1)}"`), 422, limit);
});

it.each<[LimitName, string, () => Promise<object>]>([
  ['keysInCampaign', 'keys', () => Promise.resolve({ name: 'Joe', role: 'watcher' })],
  ['webhooksInCampaign', 'webhooks', async () => ({ url: (await receiver()).url, role: 'public' })],
])('holds to %s among racing writes, until one is deleted', async (name, path, bodyOf) => {
  lowerLimit(name, 2);
  const [own, body] = [await service.admin.newCampaign(), await bodyOf()];
  const replies = await Promise.all(names(3).map(() => own.send('POST', path, body)));
  replies.sort((a, b) => a.status - b.status);
  expect(replies.map(({ status }) => status)).toEqual([201, 201, 409]);
  expectRefusal(replies[2]!, 409, 2);
  await own.delete(`${path}/${replies[0]!.body.id}`);
  expect((await own.send('POST', path, body)).status).toBe(201);
});

it('lets a duel fill, and refuses one more fighter', async () => {
  const own = await service.admin.newCampaign();
  const [side, other, late, ...helpers] = names(LIMITS.fightersInDuel + 1);
  await own.addCharacters(...names(LIMITS.fightersInDuel + 1));
  const { id } = await own.post('duels', { combatants: [side, other] });
  const join = (character?: string) =>
    own.send('POST', `duels/${id}/join`, { character, side, override: true });
  for (const helper of helpers) expect((await join(helper)).status).toBeLessThan(300);
  expectRefusal(await join(late), 422, LIMITS.fightersInDuel);
});

describe('a request that is never finished', () => {
  /** Sends only the start of a request, and returns the reply that arrives anyway. */
  async function sendPartialRequest(path: string, rest: string) {
    const socket = connect(Number(new URL(game.origin).port), '127.0.0.1');
    const head = [
      `POST /v1/campaigns/${game.campaign}/${path} HTTP/1.1`,
      'Host: localhost',
      'Connection: close',
      `Authorization: Bearer ${ADMIN_KEY}`,
      'Content-Type: application/json',
    ];
    socket.write([...head, rest].join('\r\n'));
    const [start, body] = (await text(socket)).split('\r\n\r\n');
    return { status: Number(start!.split(' ')[1]), body: JSON.parse(body!) };
  }

  it.each<[LimitName, string]>([
    ['bodyBytes', 'places'],
    ['importBytes', 'import?type=places'],
    ['importBytes', 'import?format=kanka'],
    ['archiveBytes', 'import'],
  ])('is refused by a Content-Length past %s, at %s', async (name, path) => {
    const reply = await sendPartialRequest(path, `Content-Length: ${LIMITS[name] + 1}\r\n\r\n`);
    expectRefusal(reply, 413, LIMITS[name]);
  });

  it('is refused once its chunks pass the limit', async () => {
    const size = LIMITS.bodyBytes + 1;
    const chunk = `Transfer-Encoding: chunked\r\n\r\n${size.toString(16)}\r\n${x(size)}`;
    expectRefusal(await sendPartialRequest('places', chunk), 413, LIMITS.bodyBytes);
  });

  it('is refused once its headers pass the limit', async () => {
    expectRefusal(
      await sendPartialRequest('places', `A: ${x(LIMITS.headerBytes)}`),
      431,
      LIMITS.headerBytes,
    );
  });

  it.each<[LimitName, string]>([
    ['bodySeconds', 'places'],
    ['uploadSeconds', 'import?type=places'],
  ])('is cut off after %s', async (name, path) => {
    lowerLimit(name, 0.2);
    expectRefusal(await sendPartialRequest(path, 'Content-Length: 9\r\n\r\n{'), 408, 0.2);
  });

  it('is not taken for an outage of the database', async () => {
    lowerLimit('bodySeconds', 0.2);
    const failure = new Promise((resolve) =>
      (service.app.getHttpServer() as Server).once('request', (one) => one.once('error', resolve)),
    );
    await sendPartialRequest('places', 'Content-Length: 9\r\n\r\n{');
    expect(toProblemBody(await failure).code).toBe('invalid-request');
  });

  it('is cut off when its headers are late', async () => {
    const server = service.app.getHttpServer() as Server;
    expect(server.headersTimeout).toBe(LIMITS.headerSeconds * 1000);
    jest.replaceProperty(server, 'headersTimeout', 200);
    expectRefusal(await sendPartialRequest('places', 'A:'), 408, LIMITS.headerSeconds);
  });
});

describe('streams and sockets', () => {
  const socketUrl = () => `${game.origin.replace('http', 'ws')}/graphql`;
  const stream = ({ origin, campaign, key }: Client, query = '') =>
    fetch(`${origin}/v1/campaigns/${campaign}/changes${query}`, {
      headers: { accept: 'text/event-stream', ...(key && { authorization: `Bearer ${key}` }) },
    });
  const reopened = (client: Client) =>
    eventually(async () => {
      const response = await stream(client);
      await response.body!.cancel();
      return response.ok;
    });

  function openSocket() {
    const client = createClient({ url: socketUrl(), webSocketImpl: WebSocket, retryAttempts: 0 });
    const query = `subscription { changes(campaign: "${game.campaign}") { op } }`;
    /** Subscribes and returns the first message or the error. The subscription stays open. */
    const subscribe = () =>
      new Promise<Json>((resolve) =>
        client.subscribe({ query }, { next: resolve, error: resolve, complete: () => undefined }),
      );
    return { subscribe, close: () => client.dispose() };
  }

  it("counts each key's streams, and not those that were refused or closed", async () => {
    lowerLimit('openStreams', 1);
    const player = await game.withRole('player');
    expect((await stream(player, '?after=nonsense')).status).toBe(400);
    const open = await stream(player);
    expect(open.status).toBe(200);
    const refused = await stream(player);
    expectRefusal({ status: refused.status, body: await refused.json() }, 409, 1);
    await reopened(game);
    await open.body!.cancel();
    await reopened(player);
  });

  it('counts subscriptions as streams, until their socket closes', async () => {
    lowerLimit('openStreams', 1);
    const socket = openSocket();
    expect(await socket.subscribe()).toHaveProperty('data.changes');
    expect((await stream(game.as())).status).toBe(409);
    await socket.close();
    await reopened(game.as());
  });

  it('refuses one operation too many on a socket', async () => {
    lowerLimit('operationsOnSocket', 2);
    const socket = openSocket();
    const first = { data: { changes: expect.anything() } };
    expect(await Promise.all(names(3).map(socket.subscribe))).toMatchObject([
      first,
      first,
      [{ message: expect.stringContaining('at most 2'), extensions: { code: 'limit-reached' } }],
    ]);
    await socket.close();
  });

  it('closes a socket on too large a message', async () => {
    // graphql-ws logs the oversized message with console.error.
    jest.spyOn(console, 'error').mockImplementation();
    const socket = new WebSocket(socketUrl(), 'graphql-transport-ws');
    await once(socket, 'open');
    socket.send(x(LIMITS.bodyBytes + 1));
    expect((await once(socket, 'close'))[0]).toBe(1009);
  });
});

describe('input that is truncated and not refused', () => {
  const hits = async (q: string) => (await game.get(`search?q=${q}&type=place`)).total;

  it('tells words apart by their first letters alone', async () => {
    const word = 'q'.repeat(LIMITS.searchWordLength - 1);
    await place({ description: `${word}aaaa` });
    expect([await hits(`${word}abbb`), await hits(`${word}bbbb`)]).toEqual([1, 0]);
  });

  it('forgives typos in so many words', async () => {
    const words = ['amber', 'birch', 'cedar', 'delta', 'eagle', 'fjord'];
    await place({ name: words.join(' ') });
    const mistyped = (count: number) =>
      words
        .slice(0, count)
        .map((word) => `z${word}`)
        .join('+');
    const most = LIMITS.respelledWords;
    expect([await hits(mistyped(most)), await hits(mistyped(most + 1))]).toEqual([1, 0]);
  });

  it("reads the start of a column's header", async () => {
    const { body } = await upload('type=places', `name,${x(1000)}\nRome,a`);
    expect(body.ignoredColumns).toEqual([x(LIMITS.columnHeaderLength)]);
  });
});
