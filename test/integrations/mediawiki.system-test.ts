import { DEMO_SLUG, loadDemo } from '../../src/cli/demo/load-demo.js';
import { Client } from '../support/client.js';
import { useCommand, type Environment } from '../support/command.js';
import { BOT_PASSWORD, WikiProxy, MediaWikiServer } from '../support/mediawiki.js';
import { drawImage } from '../support/images.js';
import { ADMIN_KEY, useService } from '../support/service.js';

const service = useService();
const { quickening } = useCommand();
const wiki = new MediaWikiServer();
const proxy = new WikiProxy(
  (request, { headers: { cookie = '', 'content-type': type = '' } }, body) =>
    fetch(`${wiki.origin}/api.php`, {
      method: 'POST',
      headers: { cookie, 'content-type': type },
      body: request.action === 'upload' ? new Uint8Array(body) : new URLSearchParams(request),
    }),
);

beforeAll(() => Promise.all([wiki.start(), proxy.start()]));
afterEach(() => (proxy.fault = undefined));
afterAll(() => (proxy.stop(), wiki.stop()));

async function trySync({ campaign, origin }: Client, settings: Environment = {}) {
  const run = quickening(`sync mediawiki --campaign ${campaign} --wiki ${proxy.url}`, {
    QUICKENING_URL: origin,
    QUICKENING_KEY: ADMIN_KEY,
    MEDIAWIKI_USER: 'Admin@sync',
    MEDIAWIKI_PASSWORD: BOT_PASSWORD,
    ...settings,
  });
  return { code: await run.ended, stderr: run.stderr, written: proxy.takeWrittenTitles() };
}

/** Runs a sync that must succeed, and returns the titles that it tried to write. */
async function sync(game: Client, settings?: Environment) {
  const { code, stderr, written } = await trySync(game, settings);
  if (code !== 0) throw new Error(`The sync ended with ${code}:\n${stderr}`);
  return written;
}

async function createCampaign(name: string, ...cast: (string | object)[]) {
  const game = await service.admin.newCampaign({ name });
  await game.addCharacters(...cast);
  return game;
}

const annotate = (title: string) => wiki.editByHand(title, { appendtext: `\n\nOf ${title}.` });

it('publishes the demo, and a back-dated kill beside what people wrote', async () => {
  await loadDemo(service.app);
  const game = new Client(service.admin.origin, ADMIN_KEY, DEMO_SLUG);
  await game.addCharacters('Xavier St Cloud');
  await wiki.editByHand('Glenfinnan', { text: 'We camped here.' });
  const spam = wiki.editByHand('Spam', { text: '<p style="display: none">' });
  await expect(spam).rejects.toThrow(/spam/);
  const first = await sync(game);
  const pages = await game.all('pages?as=public');
  expect(first.sort()).toEqual(pages.map(({ title }) => title).sort());
  expect(await wiki.rendered('Glenfinnan')).toMatch(/We camped here.*Loch Shiel/s);
  const shown = (await wiki.rendered('Glenfinnan')).replace(/<[^>]*>/g, '');
  expect(shown).not.toMatch(/quickening[:/]|\[\[/i);

  await wiki.editByHand('Connor MacLeod', { prependtext: 'Above.\n', appendtext: '\nBelow.' });
  expect(await sync(game)).toEqual([]);

  await game.post('beheadings', { victim: 'xavier-st-cloud', victor: 'connor', date: '1783' });
  const changed = (await game.all('pages?as=public')).filter(
    (page, index) => page.text !== pages[index].text,
  );
  const second = await sync(game);
  expect(second.sort()).toEqual(changed.map(({ title }) => title).sort());
  expect(second).not.toContain('Glenfinnan');
  expect(await wiki.rendered('Connor MacLeod')).toMatch(/Above\..*Xavier St Cloud.*Below\./s);
});

it("moves people's text and history along a swap and a chain of titles", async () => {
  const game = await createCampaign('Moves', 'Ash', 'Birch', 'Cedar', 'Damson');
  await sync(game);
  const renames = { Ash: 'Birch', Birch: 'Ash', Cedar: 'Damson', Damson: 'Elm' };
  for (const [from, name] of Object.entries(renames)) {
    await annotate(from);
    await game.patch(`characters/${from.toLowerCase()}`, { name });
  }
  await sync(game);
  for (const [from, to] of Object.entries(renames)) {
    const history = await wiki.history(to);
    expect(history[0]).toMatch(new RegExp(`\\|\\+ ${to}\n.*Of ${from}\\.$`, 's'));
    expect(history.at(-1)).toContain(`|+ ${from}\n`);
  }
  expect(await wiki.text('Cedar')).toMatch(/^#REDIRECT \[\[Damson\]\]/);

  await game.patch('characters/ash', { name: 'Cedar' });
  await sync(game);
  expect(await wiki.text('Cedar')).toMatch(/\|\+ Cedar\n.*Of Ash\.$/s);
  expect(await sync(game)).toEqual([]);
});

it('moves only the section where a page cannot follow, and respects a move by people', async () => {
  const member = { MEDIAWIKI_USER: 'Member@sync' };
  const game = await createCampaign('Members', 'Fir', 'Gum', 'Hazel', 'Ivy');
  await sync(game, member);
  await annotate('Fir');
  await annotate('Juniper');
  const moves = wiki.writeInputFile('Ivy|Ivy the Elder\n');
  await wiki.runScript('moveBatch', '--u', 'Admin', moves);
  for (const [slug, name] of Object.entries({ fir: 'Gum', gum: 'Fir', hazel: 'Juniper' }))
    await game.patch(`characters/${slug}`, { name });
  await game.patch('characters/ivy', { occupation: 'Smith' });
  await sync(game, member);

  const { id } = await game.get('characters/gum');
  expect(await wiki.text('Fir')).toMatch(new RegExp(`^Of Fir\\.\n\n<!--[^\n]*${id}`));
  expect(await wiki.text('Gum')).toMatch(/^<!--.*\|\+ Gum\n/s);
  expect(await wiki.text('Juniper')).toMatch(/Of Juniper\..*\|\+ Juniper\n/s);
  expect(await wiki.text('Hazel')).toBe('#REDIRECT [[Juniper]]');
  expect(await wiki.text('Ivy the Elder')).toContain('Smith');
  expect(await sync(game, member)).toEqual([]);
});

it('takes down what is hidden, deleted or merged, and only for its own campaign', async () => {
  const game = await createCampaign('Hiding', 'Larch', 'Maple', 'Nutmeg', 'Oak', 'Pine');
  const other = await createCampaign('Sharing', 'Maple');
  await sync(game);
  await annotate('Larch');
  await sync(other);
  for (const slug of ['larch', 'pine'])
    await game.patch(`characters/${slug}`, { visibility: 'storyteller' });
  await game.delete('characters/maple');
  for (const slug of ['nutmeg', 'pine'])
    await game.post(`characters/${slug}/merge`, { into: 'oak' });
  await sync(game);

  expect(await wiki.text('Larch')).toBe('Of Larch.');
  expect(await wiki.text('Nutmeg')).toBe('#REDIRECT [[Oak]]');
  expect(await wiki.text('Pine')).toBe('');
  expect((await wiki.text('Maple'))?.match(/quickening:begin/g)).toHaveLength(1);
  expect(await sync(other)).toEqual([]);
});

const HOSTILE = [
  'User:Admin {{Main}} [[x|y]] ~~~~',
  "'''<script>alert(1)</script>''' &amp; %41 #top",
  '--> __NOTOC__ {{subst:PAGENAME}} [[A (b)|]]',
  'e\u0301clair \uFFFF ]]>',
];
const BIOGRAPHY = 'One\v~~~~ \r\n\r\n```\n{{subst:REVISIONID}} ~~~ [[a, b|]]  \n```\n\n';
const hostile = (mark: string) =>
  HOSTILE.map((name) => ({ name: `${name} ${mark}`, biography: BIOGRAPHY }));

it('keeps hostile names as text, which the wiki saves as they are sent', async () => {
  const game = await createCampaign('Hostile', ...hostile('sent'));
  await sync(game);
  const [, ...pages] = await game.all('pages');
  const html = await Promise.all(pages.map(({ title }) => wiki.rendered(title)));
  const named: Environment = { lt: '<', gt: '>', amp: '&' };
  const decoded = (_: string, name: string) => named[name] ?? String.fromCodePoint(+name.slice(1));
  const captions = html.map((page) =>
    /<caption>(.*)/.exec(page)?.[1]?.replace(/&(#?\w+);/g, decoded),
  );
  expect(captions.slice(0, 3)).toEqual(HOSTILE.slice(0, 3).map((name) => `${name} sent`));
  expect(html.join()).not.toMatch(/<script|Template:/);
  expect(await sync(game)).toEqual([]);
});

it('loads the dump twice without doubling, and a sync then has nothing to do', async () => {
  const game = await createCampaign('Dumped', 'Quince', 'Rowan', ...hostile('dumped'));
  const dump = await game.get('export?format=mediawiki&as=public');
  await wiki.load(dump);
  await wiki.load(dump);
  for (const { title } of await game.all('pages'))
    expect(await wiki.history(title)).toHaveLength(1);
  expect(await sync(game)).toEqual([]);

  await annotate('Quince');
  await game.patch('characters/rowan', { occupation: 'Smith' });
  await game.patch('characters/quince', { occupation: 'Smith' });
  await wiki.load(await game.get('export?format=mediawiki&as=public'));
  expect(await wiki.rendered('Quince')).toContain('Of Quince.');
  expect(await wiki.text('Rowan')).toContain('Smith');

  await game.delete('characters/rowan');
  await sync(game);
  expect(await wiki.text('Rowan')).toBe('');
});

it('gets past an edit conflict, lag and a lost session, and skips a protected page', async () => {
  const game = await createCampaign('Faults', 'Sallow', 'Teak');
  await annotate('Sallow');
  await annotate('Teak');
  await wiki.runScript('protect', '--user', 'Admin', 'Teak');
  const faults = [
    (request: Environment) => (request.token = 'stale+\\'),
    (request: Environment) => (request.maxlag = '-2'),
    () => annotate('Sallow'),
  ];
  proxy.fault = (request) => request.title === 'Sallow' && faults.shift()?.(request);
  const { code, stderr } = await trySync(game);
  expect(stderr).toMatch(/maxlag.*Trying again.*Skipped Teak: .*protected/s);
  expect(code).toBe(4);
  expect(await wiki.text('Sallow')).toMatch(/Of Sallow\.\n\nOf Sallow\.\n\n<!--/);
});

it('keeps an edit inside a section, made by its own account while it runs', async () => {
  const game = await createCampaign('Racing', { name: 'Willow', biography: 'Tall.' });
  await sync(game);
  await game.patch('characters/willow', { biography: 'Short.' });
  const text = (await wiki.text('Willow'))?.replace('Tall.', 'Tall. I saw her.') ?? '';
  const edits = [() => wiki.editAsAdmin('Willow', text)];
  proxy.fault = (request) => request.title === 'Willow' && edits.shift()?.();
  expect((await trySync(game)).stderr).toContain('Kept the edits in Willow');
  expect(await wiki.text('Willow')).toMatch(/\nShort\.\n.*quickening:end.*\nI saw her\.$/s);
  expect(await sync(game)).toEqual([]);
});

it('uploads portraits where the wiki allows it, and takes them down', async () => {
  const member = { MEDIAWIKI_USER: 'Member@sync' };
  const game = await createCampaign('Faces', 'Yew', 'Zelkova');
  const show = (visibility: string) => game.patch('characters/yew', { visibility });
  await game.put('characters/yew/portrait', await drawImage('jpeg', 20));
  expect(await trySync(game)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Left out 1 portrait: The wiki has uploads turned off.'),
  });
  expect(await wiki.text('Yew')).not.toContain('File:');

  wiki.configure('$wgEnableUploads = true;');
  expect(await sync(game, member)).toEqual(['Yew']);
  expect(await wiki.rendered('Yew')).toMatch(/<img alt="Portrait"/);
  await show('storyteller');
  await sync(game, member);
  expect(await wiki.fileWidths()).toEqual([1]);
  expect(await sync(game, member)).toEqual([]);
  await show('public');
  await sync(game, member);
  expect(await wiki.fileWidths()).toEqual([20]);

  await game.put('characters/yew/portrait', await drawImage('webp', 30));
  await sync(game);
  expect(await wiki.fileWidths()).toEqual([30]);
  await game.delete('characters/yew/portrait');
  await game.put('characters/zelkova/portrait', await drawImage('png', 40));
  await wiki.load(await game.get('export?format=mediawiki'));
  expect((await wiki.fileWidths()).sort()).toEqual([30, 40]);
  await sync(game);
  expect(await wiki.fileWidths()).toEqual([40]);
});

it('names a wrong password as the cause, without showing it', async () => {
  const wrong = 'b'.repeat(32);
  const result = await trySync(await createCampaign('Locked'), { MEDIAWIKI_PASSWORD: wrong });
  expect(result).toEqual({
    code: 6,
    stderr: expect.stringMatching(/refused the login/),
    written: [],
  });
  expect(result.stderr).not.toContain(wrong);
});
