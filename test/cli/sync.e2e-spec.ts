import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { convert } from 'xmlbuilder2';
import type { Client, Json } from '../support/client.js';
import { useCommand, type Environment } from '../support/command.js';
import {
  BOT_PASSWORD,
  SPAM_REGEX,
  WikiProxy,
  mockAnswer,
  type WikiFault,
} from '../support/mediawiki.js';
import { ADMIN_KEY, useService } from '../support/service.js';

const service = useService();
const { quickening } = useCommand();

let game: Client;
let proxy: WikiProxy;
let pages: Map<string, string>;
let userAgent: string | undefined;

beforeEach(async () => {
  pages = new Map();
  proxy = await new WikiProxy((request, { headers }) => {
    userAgent = headers['user-agent'];
    return Response.json(mockAnswer(pages, request));
  }).start();
  game = await service.admin.newCampaign({ name: 'Saga' });
  await game.addCharacters('Connor', { name: 'Methos', visibility: 'storyteller' });
});
afterEach(() => proxy.stop());

const start = (more = '', settings: Environment = {}) =>
  quickening(`sync mediawiki --campaign ${game.campaign} --user Admin@sync ${more}`.trim(), {
    QUICKENING_URL: game.origin,
    QUICKENING_KEY: ADMIN_KEY,
    MEDIAWIKI_URL: proxy.url,
    MEDIAWIKI_PASSWORD: BOT_PASSWORD,
    ...settings,
  });

async function sync(more?: string, settings?: Environment) {
  const run = start(more, settings);
  const code = await run.ended;
  expect(run.stdout + run.stderr).not.toContain(BOT_PASSWORD);
  return { code, stdout: run.stdout, stderr: run.stderr };
}

type Answer = (response: ServerResponse) => unknown;

const status =
  (code: number, headers = {}, body = ''): Answer =>
  (response) =>
    response.writeHead(code, headers).end(body);
const refusal = (code: string, headers = {}) =>
  status(200, headers, JSON.stringify({ error: { code, info: 'Not now.' } }));

/** Answers the first edits of Connor's page with `answers`, in order. */
const answerConnorEdits =
  (...answers: Answer[]): WikiFault =>
  ({ title }, response) =>
    title === 'Connor' && answers.shift()?.(response) !== undefined;

it("publishes as the public unless told, even with a Storyteller's key", async () => {
  const dry = await sync('--dry-run --as storyteller');
  expect(dry).toMatchObject({ code: 0, stdout: expect.stringContaining('Would create Methos\n') });
  const asPlayer = await sync('--dry-run --as connor');
  expect([asPlayer.code, asPlayer.stdout.includes('Methos')]).toEqual([0, false]);
  expect(proxy.takeWrittenTitles()).toEqual([]);

  expect((await sync()).stdout).toMatch(/^2 created, 0 updated/m);
  expect([...pages.keys()]).toEqual(['Saga (campaign)', 'Connor']);
  expect([...pages.values()].join()).not.toContain('Methos');
});

it('says who runs it in the User-Agent', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  await sync('--dry-run --user Zoë_(bot)@sync');
  const page = 'User:Zo%C3%AB_\\(bot\\)';
  const address = proxy.url.replace('api.php', `index.php?title=${page}`);
  expect(userAgent).toBe(`QuickeningBot/${version} (${address}; ${page})`);
  await sync('--dry-run', { MEDIAWIKI_CONTACT: 'gm@example.org' });
  expect(userAgent).toBe(`QuickeningBot/${version} (gm@example.org)`);
  expect(await sync('--contact Zoë')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/ASCII/),
  });
});

it("updates the pages of release 0.1.0, and keeps people's edits inside sections", async () => {
  await game.addCharacters('Duncan', 'Richie', 'Tessa');
  const { id: campaign } = await game.get('');
  for (const { type, id, title, text } of await game.all('pages?format=mediawiki&as=public')) {
    const marker = (edge: string) =>
      `<!-- quickening:${edge} campaign:${campaign} ${type}:${id} -->`;
    const anchor = `<div style="display: none">[[Project:Quickening/${campaign}|${title}]]</div>`;
    const movedTo = title === 'Tessa' ? 'Tessa Noël' : title;
    pages.set(movedTo, `${marker('begin')}\n${anchor}\n${text}${marker('end')}`);
  }
  const insert = (title: string, words: string) =>
    pages.set(title, pages.get(title)!.replace('\n|}', `\n|}\n${words}`));
  insert('Connor', 'On Connor.');
  insert('Duncan', 'On Duncan.');
  for (const slug of ['duncan', 'richie'])
    await game.patch(`characters/${slug}`, { visibility: 'storyteller' });
  expect((await sync()).stderr).toMatch(/^Kept Duncan .*Kept the edits in Connor/s);
  expect(pages.get('Connor')).toMatch(/quickening:end.*\n\nOn Connor\.$/);
  expect(['Duncan', 'Richie', 'Tessa'].map((title) => pages.get(title))).toEqual([
    'On Duncan.',
    '',
    undefined,
  ]);
  expect(pages.get('Saga (campaign)')).not.toMatch(/Duncan|Richie/);
  expect([...pages.values()].join()).not.toMatch(SPAM_REGEX);

  insert('Connor', 'More.');
  await game.delete('characters/connor');
  await sync();
  expect(pages.get('Connor')).toBe('More.\n\nOn Connor.');
  expect((await sync()).stdout).toMatch(/^0 created, 0 updated, 0 moved, 0 taken down/);
});

it('dumps what a sync would write, each with its SHA-1 in base 36', async () => {
  await game.addCharacters({ name: 'R&D; [x] &lt;', biography: 'Up\vdown' });
  await sync();
  const dump = await game.get('export?format=mediawiki&as=public');
  const dumped: Json[] = (convert(dump, { format: 'object' }) as Json).mediawiki.page;
  const digits = (text: string) => [...text].map((digit) => BigInt(parseInt(digit, 36)));
  expect(dumped.map(({ revision }) => digits(revision.sha1).reduce((a, b) => a * 36n + b))).toEqual(
    [...pages.values()].map((text) => BigInt(`0x${createHash('sha1').update(text).digest('hex')}`)),
  );
  expect(dump).toContain('&amp;#91;x&amp;#93;');
  expect(dump).not.toContain('\v');
});

it('leaves a page with damaged markers as it is, and does the rest', async () => {
  await sync();
  const damaged = `${pages.get('Connor')?.replace(/<!-- quickening:end.*/, '')}Ours.`;
  pages.set('Connor', damaged);
  await game.addCharacters('Duncan');
  const { code, stderr } = await sync();
  expect([code, pages.get('Connor'), pages.has('Duncan')]).toEqual([4, damaged, true]);
  expect(stderr).toMatch(/Skipped Connor: .*markers are damaged/);
});

it('tries again after a rate limit, a dropped connection and a lost session', async () => {
  proxy.fault = answerConnorEdits(
    refusal('ratelimited', { 'retry-after': '1' }),
    (response) => response.destroy(),
    refusal('assertuserfailed'),
  );
  const { code, stderr } = await sync();
  expect(stderr).toMatch(/ratelimited.*again in 1 s.*connection to .* failed/s);
  expect([code, pages.has('Connor')]).toEqual([0, true]);
  expect(proxy.requests.filter(({ action }) => action === 'login')).toHaveLength(2);
});

it.each([
  ['lags for long', refusal('maxlag', { 'retry-after': '3600' }), 6, /busy \(maxlag\)/, 1],
  ['stays down', status(503, { 'retry-after': '1' }), 6, /answered 503\.\n$/, 4],
  ['answers HTML', status(200, {}, '<html>'), 6, /not as MediaWiki.*--wiki/, 1],
  ['redirects', status(307, { location: '/w/api.php' }), 6, /points to \/w\/api\.php/, 1],
  ['takes no token', refusal('badtoken'), 6, /session does not last/, 3],
  ['always conflicts', refusal('editconflict'), 4, /Skipped Connor: .*conflict/, 5],
])('gives up on a wiki that %s', async (_, answer, code, message, tries) => {
  proxy.fault = answerConnorEdits(...Array<Answer>(10).fill(answer));
  expect(await sync()).toMatchObject({ code, stderr: expect.stringMatching(message) });
  expect(proxy.takeWrittenTitles().filter((title) => title === 'Connor')).toHaveLength(tries);
});

it('watches the feed through an outage of either side, until the key is revoked', async () => {
  const { id, key } = await game.post('keys', { name: 'Wiki', role: 'storyteller' });
  let outages = 1;
  const relay = await new WikiProxy(async (_, { url = '', headers: { authorization = '' } }) =>
    url.includes('/pages') && outages-- > 0
      ? new Response('', { status: 502 })
      : fetch(game.origin + url, { headers: { authorization } }),
  ).start();
  try {
    const run = start('--watch', {
      QUICKENING_URL: new URL(relay.url).origin,
      QUICKENING_KEY: key,
    });
    await run.waitForOutput(/(Watching)/);
    proxy.fault = answerConnorEdits(status(200, {}, '<html>'));
    await game.patch('characters/connor', { occupation: 'Smith' });
    await run.waitForOutput(/(Updated Connor)/);
    expect(pages.get('Connor')).toContain('Smith');
    await game.delete(`keys/${id}`);
    expect(await run.ended).toBe(5);
    expect(run.stderr).toMatch(/answered 502.*Trying again.*not as MediaWiki.*Trying again/s);
  } finally {
    relay.stop();
  }
});
