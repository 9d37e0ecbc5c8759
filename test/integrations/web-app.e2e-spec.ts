import { unescape } from 'es-toolkit';
import type { Client } from '../support/client.js';
import { ADMIN_KEY, useService } from '../support/service.js';

const service = useService();
let game: Client;
let home: string;

beforeAll(async () => {
  game = await service.admin.newCampaign({ name: 'Saga', ruleset: 'gathering', public: true });
  home = `/campaigns/${game.campaign}`;
  await game.post('places', {
    name: 'Chapel',
    holyGround: true,
    description: '# Ruin\n\nIt is *cold*.',
  });
  await game.addCharacters(
    { name: 'Connor', born: '1518' },
    { name: 'Kurgan', biography: 'He hunts **[[Connor]]**.' },
    { name: 'Methos', visibility: 'watchers' },
    'Fasil',
  );
});

const open = (path: string, headers = {}) =>
  game.as().send('GET', path, undefined, { accept: 'text/html', ...headers });

async function previewOf(path: string, headers = {}) {
  const { status, body } = await open(path, headers);
  const meta = (name: string) =>
    unescape(new RegExp(`"og:${name}" content="([^"]*)"`).exec(body)![1]!);
  expect(unescape(/<title>(.*)<\/title>/.exec(body)![1]!)).toBe(meta('title'));
  return [status, meta('title'), meta('description')];
}

it('serves each page under a policy that allows only its own files, with a new nonce', async () => {
  const paths = [
    '/',
    '/sign-in',
    '/new',
    '/rulesets/gathering',
    '/invites/x',
    `${home}/a/b/c/d?fbclid=1`,
  ];
  const nonces = new Set();
  for (const path of paths) {
    const { status, headers, body } = await open(path);
    const nonce = /"style-nonce" content="([^"]+)"/.exec(body)![1];
    nonces.add(nonce);

    expect([path, status, body.includes('{{')]).toEqual([path, 200, false]);
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-security-policy': `default-src 'none'; script-src 'self'; connect-src 'self'; font-src 'self'; style-src 'self' 'nonce-${nonce}'; img-src 'self' blob:; base-uri 'self'; form-action 'self'; frame-ancestors 'none'`,
      'cache-control': 'no-store',
      'referrer-policy': 'strict-origin',
      'x-content-type-options': 'nosniff',
    });
  }
  expect(nonces.size).toBe(paths.length);
});

it('serves its assets compressed and for good, and no other file', async () => {
  const script = /src="\.(\/assets\/[^"]+)"/.exec((await open('/')).body)![1]!;

  expect(Object.fromEntries((await open(script)).headers)).toMatchObject({
    'cache-control': 'public, max-age=31536000, immutable',
    'content-encoding': 'gzip',
    'x-content-type-options': 'nosniff',
  });
  for (const name of ['gone.js', '..%2Findex.html', '%00', 'a//b', 'x'.repeat(300)]) {
    const { status, headers } = await open(`/assets/${name}`);
    expect([name, Math.floor(status / 100), headers.get('cache-control')]).toEqual([name, 4, null]);
  }
});

it('answers an unknown address with the app for a browser, and otherwise with a problem', async () => {
  expect(await open('/nowhere')).toMatchObject({
    status: 404,
    body: expect.stringContaining('<script'),
  });
  for (const reply of [await open('/v1/nowhere'), await open('/nowhere', { accept: '*/*' })])
    expect(reply.body).toMatchObject({ status: 404, code: 'not-found' });
});

describe('the preview of a link', () => {
  it('tells of its record, at its date', async () => {
    const setting = { date: '1985', place: 'chapel' };
    const kill = await game.post('beheadings', { victim: 'fasil', victor: 'connor', date: '1984' });
    const duel = await game.post('duels', { combatants: ['connor', 'kurgan'], ...setting });
    const event = await game.post('story-events', {
      title: 'A truce',
      body: 'It held.',
      ...setting,
    });
    await game.post('groups', { name: 'Clan', members: ['connor', 'methos'] });
    await game.post('chronicles', { title: 'Log', subject: 'connor', visibility: 'public' });
    const shown = { ...setting, visibility: 'public' };
    const entry = await game.post('chronicles/log/entries', {
      title: 'Seen',
      body: 'Alone.',
      ...shown,
    });
    const report = await game.post('reports', { victim: 'kurgan', victor: 'methos', ...shown });
    const tie = await game.post('relationships', {
      character: 'connor',
      type: 'enemy',
      other: 'kurgan',
    });
    const expected = {
      [`/entries/${entry.id}`]: ['Seen · Saga', 'Chapel, 1985. Alone.'],
      [`/reports/${report.id}`]: ['A report of the death of Kurgan · Saga', 'Chapel, 1985.'],
      [`/relationships/${tie.id}`]: ['Connor and Kurgan · Saga', 'A relationship.'],
      '': ['Saga', expect.any(String)],
      '/game': ['Who remains · Saga', expect.stringContaining('the Prize')],
      '/characters/connor': ['Connor · Saga', 'Immortal. Born 1518. 1 head taken.'],
      '/characters/connor?asOf=1600': ['Connor · Saga, as of 1600', 'Immortal. Born 1518.'],
      '/characters/connor?asOf=1400': ['Connor · Saga, as of 1400', 'Not yet born.'],
      '/characters/fasil': ['Fasil · Saga', 'Immortal. Died 1984.'],
      '/characters/kurgan?asOf=': ['Kurgan · Saga', 'Immortal. He hunts Connor.'],
      '/places/chapel': ['Chapel · Saga', 'Holy ground. It is cold.'],
      '/groups/clan': ['Clan · Saga', 'A group of 1 member.'],
      '/chronicles/log': ['Log · Saga', 'What the Watchers wrote of Connor.'],
      [`/story-events/${event.id}`]: ['A truce · Saga', 'Chapel, 1985. It held.'],
      [`/beheadings/${kill.id}`]: ['Connor beheads Fasil · Saga', '1984.'],
      [`/deeds/${kill.id}?asOf=1600`]: ['Connor beheads Fasil · Saga, as of 1600', '1984.'],
      [`/duels/${duel.id}`]: ['Connor against Kurgan · Saga', 'Chapel, 1985. The fight goes on.'],
    };
    for (const [path, preview] of Object.entries(expected))
      expect([path, await previewOf(home + path)]).toEqual([path, [200, ...preview]]);
    expect((await previewOf('/rulesets/quickened'))[1]).toBe('The Quickened');
  });

  it('is one and the same for what is hidden, private or unknown, whoever asks', async () => {
    const closed = await service.admin.newCampaign();
    const keys = { cookie: `quickening_key=${ADMIN_KEY}`, authorization: `Bearer ${ADMIN_KEY}` };
    const generic = await previewOf('/');

    for (const path of [
      `${home}/characters/methos`,
      `${home}/characters/nobody`,
      `${home}/characters/connor?asOf=someday`,
      `/campaigns/${closed.campaign}`,
      '/campaigns/nowhere/characters',
      '/invites/qi_unknown',
    ])
      expect([path, await previewOf(path, keys)]).toEqual([path, generic]);
  });

  it("names an invite's campaign and role, and leaves it open", async () => {
    const closed = await service.admin.newCampaign({ name: 'Paris' });
    const { token } = await closed.post('invites', { role: 'watcher' });

    expect(await previewOf(`/invites/${token}`)).toEqual([
      200,
      'Join Paris',
      expect.stringContaining('as a Watcher'),
    ]);
    expect((await closed.get('invites')).total).toBe(1);
  });

  it("keeps a user's text as text", async () => {
    const name = `"'></title><x-evil>&amp; $& $\` {{nonce}}`;
    await game.post('places', { name, slug: 'odd', description: '"><x-evil> {{base}}' });

    expect(await previewOf(`${home}/places/odd`)).toEqual([
      200,
      `${name} · Saga`,
      'A place. "><x-evil> {{base}}',
    ]);
    expect((await open(`${home}/places/odd`)).body).not.toContain('<x-evil');
  });
});
