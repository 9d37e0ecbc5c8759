import { unescape } from 'es-toolkit';
import type { Client, Json } from '../support/client.js';
import { SWEEP_TIMEOUT_MS } from '../support/operations.js';
import { sample } from '../support/sample.js';
import { createNormaliser } from '../support/secrecy/rest-requests.js';
import { SECRET_TEXT, populateTwin } from '../support/secrecy/secret-campaign.js';
import { useService } from '../support/service.js';

jest.setTimeout(SWEEP_TIMEOUT_MS);

const service = useService();

const FORM = 'application/x-www-form-urlencoded';

async function open(path: string, init: RequestInit = {}, { origin } = service.admin) {
  const response = await fetch(origin + path, { redirect: 'manual', ...init });
  const html = await response.text();
  const text = unescape(html.replace(/<[^>]*>/g, '')).replace(/\s+/g, ' ');
  return { status: response.status, headers: response.headers, html, text };
}

const submit = (path: string, fields: Record<string, string>, headers = {}, client?: Client) =>
  open(path, { method: 'POST', body: new URLSearchParams(fields), headers }, client);

const withKey = (key?: string) => ({ headers: { cookie: `quickening_key=${key}` } });

const linksIn = (html: string) =>
  [...html.matchAll(/<a\s[^>]*?href="([^"]*)"/g)].map(([, href]) => unescape(href!));

/** Every page of a campaign that links lead to, in the order in which they are met. */
async function crawl(starts: string[], init?: RequestInit) {
  const paths = new Set(starts);
  const pages = [];
  for (const path of paths) {
    const page = await open(path, init);
    pages.push({ path, ...page });
    for (const link of linksIn(page.html)) if (link.startsWith('/campaigns/')) paths.add(link);
  }
  return pages;
}

async function duel(settings: object = {}) {
  const game = await service.admin.newCampaign({ public: true, ...settings });
  await game.addCharacters('Connor', 'Kurgan', { name: 'Methos', visibility: 'watchers' });
  const kill = { victim: 'kurgan', victor: 'connor', date: '1985', holyGround: true };
  return { game, home: `/campaigns/${game.campaign}`, kill: await game.post('beheadings', kill) };
}

describe('pages', () => {
  test('a guest who follows every link cannot tell a campaign with secrets from its twin', async () => {
    const [keeping, plain] = await Promise.all(
      [true, false].map(async (secrets) => {
        const slug = `twin-${crypto.randomUUID().slice(0, 8)}`;
        const game = await service.admin.newCampaign({ slug, public: true, present: '2000' });
        const ids = await populateTwin(game, {
          secrets,
          hidden: 'watchers',
          seen: 'public',
          add: { essence: 2 },
        });
        const home = `/campaigns/${slug}`;
        const guessed = ['character', 'place', 'chronicle', 'beheading', 'deed', 'duel'].flatMap(
          (noun) => ids[noun]!.map((id) => `${home}/${noun}s/${id}`),
        );
        const earlier = ['characters', 'characters/kurgan', 'game', 'timeline'];
        const pages = [
          ...(await crawl([home])),
          ...(await Promise.all(
            [
              ...sample('guessed pages', guessed),
              ...earlier.map((path) => `${home}/${path}?asOf=1701`),
            ].map(async (path) => ({ path: `guessed ${path}`, ...(await open(path)) })),
          )),
        ];
        const alike = createNormaliser(slug);
        return pages.map(({ path, status, html }) => ({
          path: alike(path),
          status,
          html: alike(html),
        }));
      }),
    );

    expect(keeping!.map(({ path }) => path)).toEqual(plain!.map(({ path }) => path));
    keeping!.forEach((page, index) => expect(page).toEqual(plain![index]));
    const linked = keeping!.filter(({ path }) => !path.startsWith('guessed'));
    expect(linked.length).toBeGreaterThan(50);
    expect(linked.filter(({ status, html }) => status !== 200 || SECRET_TEXT.test(html))).toEqual(
      [],
    );
  });

  test('hostile names and prose stay text on every page', async () => {
    const name = `"'><x-evil onclick=a>&amp;`;
    const prose = `${name} <script>a</script> [a](javascript:a) ![a](http://127.0.0.1:9/a.png)`;
    const game = await service.admin.newCampaign({ name, public: true });
    await game.post('places', { name, slug: 'p', description: prose });
    await game.addCharacters({
      name,
      slug: 'a',
      aliases: [`${name}2`],
      origin: name,
      biography: prose,
    });
    await game.addCharacters({ name, slug: 'b', teachers: ['a'], firstDeath: { manner: name } });
    const fight = await game.post('duels', { combatants: ['a', 'b'], place: 'p' });
    await game.post(`duels/${fight.id}/break-off`);
    const kill = { victim: 'a', victor: 'b', place: 'p', notes: prose };
    await game.post('beheadings', kill);
    await game.post('reports', { ...kill, confidence: name, sources: [name] });
    await game.post('characters/b/adjustments', { reason: name, add: { essence: 1 } });
    await game.post('chronicles', { title: name, slug: 'c', subject: 'a' });
    await game.post('chronicles/c/entries', { title: name, body: prose, sources: [name] });

    const home = `/campaigns/${game.campaign}`;
    const typed = encodeURIComponent(name);
    const asked = [`?q=${typed}`, `?asOf=${typed}`, `?${typed}=1`, `/characters/${typed}`];
    const pages = await crawl(
      asked.map((rest) => home + rest),
      withKey(game.key),
    );

    expect(pages.length).toBeGreaterThan(20);
    for (const { html, text } of [...pages, await open('/')]) {
      expect(html).not.toMatch(/<x-evil|<script|="javascript:|src="http/);
      expect(text).toContain(name);
    }
  });

  test('the roster is searched, filtered and paged', async () => {
    const { game, home } = await duel();
    await game.addCharacters({ name: 'Brenda', kind: 'mortal' });
    const named = async (path: string) =>
      linksIn((await open(path)).html).flatMap((link) => /characters\/(\w+)/.exec(link)?.[1] ?? []);

    expect(await named(`${home}?q=&kind=&status=&asOf=`)).toEqual(['brenda', 'connor', 'kurgan']);
    expect(await named(`${home}?q=KURG`)).toEqual(['kurgan']);
    expect(await named(`${home}?kind=immortal&status=alive`)).toEqual(['connor']);
    const first = await open(`${home}?kind=immortal&limit=1`);
    expect(await named(linksIn(first.html).find((link) => link.includes('cursor'))!)).toEqual([
      'kurgan',
    ]);
  });

  test('a date stays set on every link, and a bad one gets its cause', async () => {
    const { game, home, kill } = await duel();

    expect((await open(`${home}/game`)).text).toContain('1 living immortal');
    expect((await open(`${home}/game?asOf=1984`)).text).toContain('2 living immortals');
    expect((await open(`${home}/beheadings/${kill.id}?asOf=1984`)).text).toContain('still to come');
    expect((await open(`${home}/beheadings/${kill.id}?asOf=1985`)).text).not.toContain('to come');
    const dossier = await open(`${home}/characters/connor?asOf=1990`);
    const undated = linksIn(dossier.html).filter(
      (link) => link.startsWith(home) && !link.endsWith('asOf=1990'),
    );
    expect(undated).toEqual([`${home}/characters/connor`]);

    const { body } = await game.send('GET', 'game?asOf=31+February+1985');
    const bad = await open(`${home}/game?asOf=31+February+1985`);
    expect(bad.status).toBe(400);
    expect(bad.text).toContain(body.errors[0].detail);
    expect(bad.html).toContain('value="31 February 1985"');
  });

  test('a verdict and a sheet are shown to those who may read them', async () => {
    const { game, home, kill } = await duel({ ruleset: 'quickened' });
    await game.post('reports', { victim: 'kurgan', notes: 'Seen from the roof.' });
    const path = `${home}/beheadings/${kill.id}`;

    const { text } = await open(path, withKey(game.key));
    expect(kill.verdict.steps.length).toBeGreaterThan(0);
    for (const step of kill.verdict.steps) expect(text).toContain(step.text);
    expect(text).toMatch(/broken: holy ground.*Transfers.*Seen from the roof/);
    const guest = await open(path);
    expect(guest.text).toContain('This verdict is not open to you.');
    expect(guest.text).not.toMatch(/Transfers|roof/);
    expect((await open(`${home}/characters/connor`, withKey(game.key))).text).toMatch(/Strength/i);
    expect((await open(`${home}/characters/connor`)).text).not.toMatch(/Strength/i);
  });

  test('a duel is told round by round, with the dice and steps that the reader may see', async () => {
    const game = await service.admin.newCampaign({ ruleset: 'gathering', public: true });
    await game.addCharacters('Connor', 'Kurgan');
    const opening = { combatants: ['connor', 'kurgan'], date: '1985', seed: 'a' };
    const { id } = await game.post('duels', opening);
    const home = `/campaigns/${game.campaign}`;
    const path = `${home}/duels/${id}`;
    expect((await open(path)).text).toMatch(/Under way Connor against Kurgan.*To move/);

    const { exchanges, round, beheading } = await game.post(`duels/${id}/resolve`);

    const [storyteller, guest] = [await open(path, withKey(game.key)), await open(path)];
    const steps: Json[] = exchanges.flatMap((one: Json) => one.steps);
    const faces = exchanges.flatMap((one: Json) =>
      Object.values<Json>(one.rolls).flatMap((roll) => roll.faces),
    );
    expect(steps.filter(({ text }) => !storyteller.text.includes(text))).toEqual([]);
    expect([...storyteller.html.matchAll(/"die">(\d+)/g)].map(([, face]) => Number(face))).toEqual(
      faces,
    );
    expect(guest.text).toMatch(new RegExp(`Round 1 Swords are drawn.*Round ${round} `));
    expect(guest.html).not.toMatch(/"die"|"steps"/);
    expect(linksIn(guest.html)).toContain(`${home}/beheadings/${beheading.id}`);
    for (const from of [`beheadings/${beheading.id}`, 'duels?character=connor'])
      expect(linksIn((await open(`${home}/${from}`)).html)).toContain(path);
    expect((await open(`${path}?asOf=1984`)).text).toContain('still to come');
    expect((await open(`${path}?asOf=1985`)).text).not.toContain('still to come');
    expect((await open(`${home}/duels?asOf=1984`)).html).not.toContain(path);
    expect((await open(`${home}/duels?asOf=1985`)).html).toContain(path);
  });

  test("the timeline shows an entry's words without their Markdown", async () => {
    const { game, home } = await duel();
    await game.post('chronicles', { title: 'Connor', subject: 'connor' });
    const entry = { title: 'Risen', body: 'He **rose**.', date: '1536', visibility: 'public' };
    await game.post('chronicles/connor/entries', entry);

    expect((await open(`${home}/timeline`)).text).toMatch(
      /1536 Risen.*He rose\..*1985 Connor beheads/,
    );
  });

  test('a page ignores the parameters that a shared link picks up, and the API does not', async () => {
    const { game, home, kill } = await duel();
    const extra = 'fbclid=x&utm_source=&utm_medium=chat&dryRun=perhaps';
    for (const path of [
      '/?',
      '/key?',
      `${home}?limit=1&asOf=1990&`,
      `${home}/characters/connor?`,
      `${home}/beheadings/${kill.id}?`,
    ]) {
      const { status, html } = await open(path + extra);
      expect({ path, status, html }).toEqual({ path, status: 200, html: (await open(path)).html });
    }
    expect((await game.send('GET', 'characters?fbclid=x')).status).toBe(400);
  });

  test('errors are pages, and no page is in the OpenAPI document', async () => {
    const { home } = await duel();
    const closed = await service.admin.newCampaign();
    const expected = {
      [`${home}/characters/nobody`]: 404,
      [`${home}/beheadings/nothing`]: 404,
      [`${home}/no/such/page`]: 404,
      [`${home}?cursor=x`]: 400,
      [`${home}?asOf=1&asOf=2`]: 400,
      [`${home}/places/%00`]: 400,
      [`/campaigns/${closed.campaign}`]: 401,
    };
    for (const [path, status] of Object.entries(expected)) {
      const { headers, ...page } = await open(path);
      expect([path, page.status, headers.get('content-type')]).toEqual([
        path,
        status,
        'text/html; charset=utf-8',
      ]);
      expect(headers.get('content-security-policy')).toContain("default-src 'none'");
    }
    const { paths } = await service.admin.get('/openapi.json');
    expect(Object.keys(paths).filter((path) => /^\/($|campaigns|key|assets)/.test(path))).toEqual(
      [],
    );
  });
});

describe('a key', () => {
  test('opens pages and never the API, is never shown or cached, and can be forgotten', async () => {
    const { game, home } = await duel();
    const key = (await game.withRole('watcher')).key!;

    const entered = await submit('/key', { key: ` ${key} `, next: `${home}?asOf=1985` });
    expect([entered.status, entered.headers.get('location')]).toEqual([303, `${home}?asOf=1985`]);
    expect(entered.headers.get('set-cookie')).toBe(
      `quickening_key=${key}; Path=/; HttpOnly; SameSite=Lax`,
    );

    for (const page of await crawl([home, '/key', `${home}?key=${key}`], withKey(key))) {
      expect(page.html).not.toContain(key);
      expect(page.headers.get('cache-control')).toBe('private, no-store');
    }
    expect((await open(`${home}/characters/methos`, withKey(key))).status).toBe(200);
    expect((await open(`/v1${home}/characters/methos`, withKey(key))).status).toBe(404);
    expect((await open(home)).headers.get('vary')).toContain('Cookie');

    const forgotten = await submit('/key/forget', {}, withKey(key).headers);
    expect(forgotten.headers.get('set-cookie')).toMatch(/^quickening_key=; Max-Age=0; Path=\//);
  });

  test('that is wrong or revoked says so, and locks nobody out', async () => {
    const { game, home } = await duel();
    const { id, key } = await game.post('keys', { name: 'Joe', role: 'watcher' });

    const wrong = await submit('/key', { key: 'qk_wrong' }, withKey(key).headers);
    expect([wrong.status, wrong.headers.get('set-cookie')]).toEqual([403, null]);
    expect(wrong.headers.get('content-type')).toContain('text/html');
    expect(wrong.text).toContain('That key is not valid');
    expect(wrong.html).not.toContain('qk_wrong');

    await game.delete(`keys/${id}`);
    const page = await open(home, withKey(key));
    expect(page.status).toBe(200);
    expect(page.text).toMatch(/no longer valid.*2 characters/);
    expect(page.headers.get('set-cookie')).toContain('Max-Age=0');
  });

  test('is taken only from this site, and leads only back into it', async () => {
    const { key = '', origin } = service.admin;
    for (const headers of [
      { origin: 'http://elsewhere.test' },
      { origin: 'null' },
      { 'sec-fetch-site': 'same-site' },
    ]) {
      for (const path of ['/key', '/key/forget']) {
        const refused = await submit(path, { key }, headers);
        expect([refused.status, refused.headers.get('set-cookie')]).toEqual([403, null]);
      }
    }
    for (const next of [
      '//elsewhere.test',
      '/\\elsewhere.test',
      'http://elsewhere.test',
      '/campaigns/..//elsewhere.test',
      'http://[',
    ])
      expect((await submit('/key', { key, next }, { origin })).headers.get('location')).toBe('/');

    const proxied = { origin: 'https://archive.test', 'sec-fetch-site': 'same-origin' };
    expect((await submit('/key', { key }, proxied)).headers.get('set-cookie')).toContain('Secure');
  });

  test('is the only form that the service reads', async () => {
    const reply = await service.admin.send('POST', '/v1/campaigns', 'name=A&ruleset=narrative', {
      'content-type': FORM,
    });
    expect([reply.status, reply.body.code]).toEqual([415, 'unsupported-media-type']);
  });

  describe('with a rate limit', () => {
    const limited = useService({ env: { RATE_LIMIT: '2' } });

    test('cannot be guessed past it', async () => {
      const guess = (key: string) => submit('/key', { key }, {}, limited.admin);
      expect((await guess('one')).status).toBe(403);
      expect((await open('/', withKey('two'), limited.admin)).status).toBe(200);

      const right = await guess(limited.admin.key!);
      expect([right.status, right.headers.get('set-cookie')]).toEqual([429, null]);
      expect(right.text).toContain('The limit is 2 requests a minute');
    });
  });
});
