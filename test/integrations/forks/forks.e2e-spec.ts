import { DEMO_SLUG, loadDemo } from '../../../src/cli/demo/load-demo.js';
import type { Ruleset } from '../../../src/domain/rules/ruleset.js';
import { RULESETS } from '../../../src/domain/rules/rulesets/index.js';
import { narrative } from '../../../src/domain/rules/rulesets/narrative/narrative.js';
import { Client, type Json } from '../../support/client.js';
import { expectSound, forkOf, lossesIn, recordsOf, withoutFields } from '../../support/forks.js';
import { createFullCampaign } from '../../support/full-campaign.js';
import { drawImage } from '../../support/images.js';
import { sample } from '../../support/sample.js';
import { SECRET_TEXT } from '../../support/secrecy/secret-campaign.js';
import { readSecretFreeFork } from '../../support/secrecy/secret-free-fork.js';
import { useService } from '../../support/service.js';

const HARSH: Ruleset = {
  ...narrative,
  id: 'harsh',
  wakes: (_scene, _character, { violent }) => violent,
};

const service = useService({ rulesets: [...RULESETS, HARSH] });
let demo: Client;

beforeAll(async () => {
  demo = new Client(service.admin.origin, await loadDemo(service.app), DEMO_SLUG);
});

describe('a plain fork', () => {
  it('lets the Kurgan win, and leaves the demo untouched', async () => {
    const before = await demo.get('export');
    const { status, body } = await demo.send('POST', 'fork', { name: 'The Kurgan wins' });
    const fork = new Client(demo.origin, body.key, body.slug);
    const [prize] = await fork.all('deeds?kind=prize');
    const [finale] = await fork.all('beheadings?victim=kurgan');
    await fork.delete(`deeds/${prize.id}`);
    await fork.patch(`beheadings/${finale.id}`, { victim: 'connor', victor: 'kurgan' });
    await fork.post('prize', { claimant: 'kurgan', date: '1985' });

    expect(status).toBe(201);
    expect(body).toEqual({ ...(await fork.get('')), key: body.key, notCarriedOver: [] });
    expect(body).toMatchObject({ name: 'The Kurgan wins', public: false });
    expect(await fork.slugs('characters?kind=immortal&status=alive')).toEqual(['kurgan']);
    expect(await fork.get('characters/kurgan')).toMatchObject({ heads: 4 });
    expect((await fork.get(`compare?with=${DEMO_SLUG}`)).total).toBe(6);
    expect(await fork.get('verify')).toMatchObject({ ok: true });
    expect(await demo.get('export')).toEqual(before);
  });
});

describe('a fork until a date', () => {
  it.each(['1530', '1985'])('reads as the demo does as of %s', async (until) => {
    const { fork, reply } = await forkOf(demo, { until });
    const read = async (game: Client, query: string) => {
      const lists = ['deeds', 'story-events', 'relationships', 'characters'];
      const all = [];
      for (const list of lists) all.push(await game.all(`${list}?${query}`));
      const born = all.pop()!.filter(({ status }) => status !== 'unborn');
      const lives = born.map(({ slug, kind, status, heads, sheet }) => [
        slug,
        kind,
        status,
        heads,
        sheet,
      ]);
      return [lives, ...all.map((items) => items.map(({ id }) => id))];
    };

    const then = await read(demo, `asOf=${until}`);

    expect(await read(fork, `asOf=${until}`)).toEqual(then);
    expect((await read(fork, '')).slice(0, 3)).toEqual(then.slice(0, 3));
    expect(await fork.all('duels')).toHaveLength(until === '1985' ? 1 : 0);
    expect(reply).toMatchObject({ present: { value: until }, notCarriedOver: [] });
    expect(await fork.get('verify')).toMatchObject({ ok: true });
  });

  it('opens the periods that end later, and keeps what is undated or uncertain', async () => {
    const game = await service.admin.newCampaign({ present: '1550' });
    await game.addCharacters({ name: 'Richie', born: '1974' }, 'Kane', 'Fasil');
    const aliases = [
      { name: 'Over', to: '1500' },
      { name: 'Current', from: '1590', to: '1700' },
      { name: 'Later', from: '1601' },
    ];
    await game.addCharacters({ name: 'Connor', aliases, teachers: ['richie', 'kane'] });
    await game.post('groups', {
      name: 'Clan',
      members: ['richie', { character: 'connor', to: '1800' }],
    });
    await game.post('story-events', {
      title: 'War',
      date: '1590',
      until: '1650',
      people: ['richie'],
    });
    await game.post('chronicles', { title: 'Richie', subject: 'richie' });
    await game.post('chronicles/richie/entries', { title: 'Undated', body: 'Text.' });
    for (const date of ['unknown', '1601'])
      await game.post('reports', { victim: 'kane', victor: 'richie', date });
    await game.post('beheadings', { victim: 'fasil', victor: 'connor', date: '1590/1610' });

    const { fork, reply } = await forkOf(game, { until: '1600' });
    const { characters, groups, storyEvents, chronicles, entries, reports, deeds } =
      await recordsOf(fork);

    expect(characters!.map(({ slug }) => slug)).toEqual(['kane', 'fasil', 'connor']);
    expect(characters![2]).toMatchObject({
      aliases: [
        { name: 'Over', to: { value: '1500' } },
        { name: 'Current', to: null },
      ],
      teachers: [{ character: { slug: 'kane' } }],
    });
    expect(groups).toMatchObject([{ members: [{ to: null }] }]);
    expect(storyEvents).toMatchObject([{ until: { value: '1600/..' }, people: [] }]);
    expect([chronicles, entries]).toEqual([[], []]);
    expect(reports).toMatchObject([{ victor: null, victorUnknown: true }]);
    expect(deeds).toMatchObject([{ victim: { slug: 'fasil' } }]);
    expect(reply.present.value).toBe('1550');
    await expectSound(fork, service.admin);
  });
});

describe('a fork of a full campaign', () => {
  let game: Client;

  beforeAll(async () => {
    ({ game } = await createFullCampaign(service.admin, { public: true, openSheets: true }));
    await game.addCharacters({ name: 'Mako', sheet: { memory: 3 } });
    await game.post('characters/mako/adjustments', { reason: 'Study', add: { memory: -1 } });
  });

  it('has every record and the whole log, then a revision that names the source', async () => {
    const { fork, reply } = await forkOf(game);
    const [source, copy] = [await game.get('export'), await fork.get('export')];
    const isSetting = ({ type }: Json) => type.startsWith('campaign.');
    const own = { slug: reply.slug, name: 'Fork', public: false, createdAt: reply.createdAt };

    expect(await recordsOf(fork)).toEqual(await recordsOf(game));
    expect(copy.events.slice(0, -1)).toEqual(
      source.events.map((event: Json) =>
        isSetting(event) ? { ...event, data: { ...event.data, ...own } } : event,
      ),
    );
    expect(copy.events.at(-1).revision.cause).toEqual({
      type: 'fork',
      campaign: source.campaign.id,
    });
    expect(await fork.names('keys')).toEqual(['Storyteller']);
    expect(await fork.all('webhooks')).toEqual([]);
    expect(await fork.get('verify')).toMatchObject({ ok: true });
  });

  it('loses nothing but the history, if its date is after everything', async () => {
    const { fork, reply } = await forkOf(game, { until: '9000' });
    const read = async (one: Client) => {
      const records = withoutFields(await recordsOf(one), 'createdAt', 'updatedAt');
      // A transfer has a new id.
      return JSON.stringify(records, null, 1).replace(/"id": "[^"]+",(?=\s+"from")/g, '');
    };

    expect(await read(fork)).toBe(await read(game));
    expect(reply.notCarriedOver).toEqual([]);
    await expectSound(fork, service.admin);
  });

  it('keeps every beheading under another ruleset, and lists what was its own', async () => {
    const { fork, reply } = await forkOf(game, { ruleset: 'dimness' });
    const ids = async (one: Client, list: string) => (await one.all(list)).map(({ id }) => id);
    const lost = (kind: string) =>
      reply.notCarriedOver
        .find((group: Json) => group.kind === kind)
        .items.map(({ id }: Json) => id);

    expect(reply).toMatchObject({ ruleset: 'dimness', openSheets: false });
    expect(await ids(fork, 'beheadings')).toEqual(await ids(game, 'beheadings'));
    expect(await ids(fork, 'duels')).toEqual(await ids(game, 'duels'));
    expect(lost('duel')).toEqual(await ids(game, 'duels'));
    expect(lost('adjustment')).toEqual(await ids(game, 'deeds?kind=adjustment'));
    expect(lossesIn(reply).sheet).toContain('the sheet of Mako');
    await expectSound(fork, service.admin);
  });
});

describe('a fork under other rules', () => {
  it('rescues a campaign whose ruleset is missing, which no other fork can', async () => {
    const game = await service.admin.newCampaign();
    await game.addCharacters('Connor', 'Kane');
    await game.post('beheadings', { victim: 'kane', victor: 'connor' });
    await service.database.query(`UPDATE campaigns SET ruleset = 'gone' WHERE slug = $1`, [
      game.campaign,
    ]);

    const { fork } = await forkOf(game, { ruleset: 'gathering', as: 'public' });
    const refused = await game.send('POST', 'fork', { name: 'Fork', until: '1600' });

    expect(await fork.get('characters/connor')).toMatchObject({ heads: 1 });
    expect(refused.body.code).toBe('ruleset-missing');
  });

  it('says what becomes of the beheadings that they refuse', async () => {
    const game = await service.admin.newCampaign({ ruleset: 'quickened', present: '2000' });
    await game.addCharacters('Kane', 'Fasil');
    await game.addCharacters({ name: 'Richie', firstDeath: { date: '1900', violent: false } });
    await game.post('beheadings', { victim: 'fasil', victor: 'richie', date: '1950' });
    await game.post('beheadings', { victim: 'richie', victor: 'kane', date: '1960' });

    const { fork, reply } = await forkOf(game, { ruleset: HARSH.id });

    expect(reply.notCarriedOver).toMatchObject([
      {
        kind: 'beheading',
        count: 2,
        items: [
          {
            summary: 'the beheading of Fasil by Richie (1950)',
            reason: expect.stringMatching(/unknown hand\.$/),
          },
          {
            summary: 'the beheading of Richie by Kane (1960)',
            reason: expect.stringMatching(/left out\.$/),
          },
        ],
      },
    ]);
    expect(await fork.slugs('characters?status=dead')).toEqual(['fasil', 'richie']);
    await expectSound(fork, service.admin);
  });
});

// The secrecy sweep forks the twin stories, which hold every kind of secret.
describe('a fork without secrets', () => {
  it.each(
    sample(
      'public forks',
      RULESETS.map(({ id }) => id),
    ),
  )(
    'a public fork of %s with open sheets has the sheets, verdicts and duels that the public read',
    async (ruleset) => {
      const game = await service.admin.newCampaign({ ruleset, openSheets: true, present: '2000' });
      await game.addCharacters('Connor', 'Kurgan', 'Fasil', {
        name: 'Hush',
        visibility: 'watchers',
      });
      await game.post('beheadings', {
        victim: 'fasil',
        victor: 'connor',
        date: '1800',
        seed: 'any',
      });
      const duel = await game.post('duels', {
        combatants: ['connor', 'kurgan'],
        date: '1900',
        seed: 'hush',
      });
      const hasSwordplay = RULESETS.some(({ id, swordplay }) => id === ruleset && swordplay);
      if (hasSwordplay) await game.post(`duels/${duel.id}/resolve`);
      else await game.post(`duels/${duel.id}/moves`, { character: 'connor', move: 'behead' });

      expect(await readSecretFreeFork(game, 'public')).not.toMatch(SECRET_TEXT);
    },
  );

  it('closed sheets and dice stay behind, and the same people die without them', async () => {
    const game = await service.admin.newCampaign({ ruleset: 'palladium', present: '2000' });
    const sheet = { quickening: { permanent: 1 } };
    await game.addCharacters('Fitz', 'Darius', { name: 'Connor', sheet }, { name: 'Kalas', sheet });
    const kill = (victim: string, victor: string, mishap: number) =>
      game.post('beheadings', {
        victim,
        victor,
        holyGround: true,
        seed: 'hush',
        rolls: { mishap: [mishap] },
      });
    await game.post('characters/kalas/adjustments', { reason: 'Hush', add: sheet });
    await kill('fitz', 'connor', 51);
    await kill('darius', 'kalas', 96);

    const { fork, reply } = await forkOf(game, { as: 'public' });
    const fates = async (one: Client) => (await one.all('characters')).map(({ status }) => status);

    expect(await fates(fork)).toEqual(await fates(game));
    expect(await fates(fork)).toContain('alive');
    expect(reply.notCarriedOver).toEqual([]);
    expect((await fork.get('characters/connor')).startingSheet).toEqual({});
    expect(JSON.stringify(await fork.get('export'))).not.toMatch(SECRET_TEXT);
  });

  it('a public fork has only the images that the public sees', async () => {
    const game = await service.admin.newCampaign();
    await game.addCharacters('Connor', { name: 'Methos', visibility: 'watchers' });
    const [former, current, hidden] = await Promise.all(
      [10, 20, 30].map((side) => drawImage('png', side)),
    );
    await game.put('characters/connor/portrait', former!);
    await game.put('characters/methos/portrait', hidden!);
    await game.put('characters/connor/portrait', current!);

    const { fork } = await forkOf(game, { as: 'public' });
    const { events } = await fork.get('export');

    const { imageId, thumbnailId } = events.find(({ type }: Json) => type === 'character.created')
      .data.portrait;
    const images = events.filter(({ type }: Json) => type === 'image.stored');
    expect(images.map(({ data }: Json) => data.id)).toEqual([...new Set([imageId, thumbnailId])]);
    expect((await fork.get('characters/connor')).portrait.width).toBe(20);
    expect((await fork.send('GET', 'characters/connor/portrait')).status).toBe(200);
  });

  it('someone whom a closed action took from the world stays gone', async () => {
    const game = await service.admin.newCampaign({ ruleset: 'quickened', present: '2000' });
    await game.addCharacters({ name: 'Connor', sheet: { memory: 0 } });
    await game.post('characters/connor/actions', { type: 'vanish', date: '1900' });

    const { fork, reply } = await forkOf(game, { as: 'public' });

    expect(await game.get('characters/connor?as=public')).toMatchObject({ status: 'vanished' });
    expect(await fork.get('characters/connor')).toMatchObject({ status: 'dead' });
    expect(Object.keys(lossesIn(reply))).toEqual(['death']);
    await expectSound(fork, service.admin);
  });

  it('a public fork at a revision lacks what has been hidden since', async () => {
    const game = await service.admin.newCampaign({ openSheets: true, present: '2000' });
    const hidden = { visibility: 'storyteller' };
    const biography = 'A smith.\nHe knows the Hush.';
    await game.addCharacters('Hush One', 'Hush Two', 'Hush Three', 'Adam', 'Kane', 'Fasil');
    await game.addCharacters(
      { name: 'Connor', biography, aliases: ['Nash', 'Hush'], fields: { plan: 'Hush' } },
      { name: 'Darius', biography: 'A priest.' },
    );
    await game.post('characters/connor/adjustments', { reason: 'Hush', add: { essence: 1 } });
    const duel = await game.post('duels', { combatants: ['connor', 'darius'], tags: ['hush'] });
    const sighting = { victim: 'darius', victor: 'kane', notes: 'Hush', visibility: 'public' };
    const report = await game.post('reports', sighting);
    const kill = (victim: string) =>
      game.send('POST', 'beheadings', { victim, victor: 'connor', date: '1900', notes: 'Hush' });
    const [first, last] = [await kill('kane'), await kill('fasil')];

    for (const slug of ['hush-one', 'hush-two']) await game.patch(`characters/${slug}`, hidden);
    await game.delete('characters/hush-two');
    await game.patch('characters/hush-three', {
      name: 'Stranger',
      aliases: [{ name: 'Hush Three', ...hidden }],
    });
    await game.patch('characters/adam', { publicKind: 'mortal' });
    await game.patch('characters/connor', {
      biography: 'A smith.\n%%He knows the Hush.%% A dealer.',
      aliases: ['Nash', { name: 'Hush', ...hidden }],
    });
    await game.patch('characters/darius', { biography: 'A general.' });
    await game.patch(`beheadings/${first.body.id}`, hidden);
    await game.patch(`beheadings/${last.body.id}`, { victorVisibility: 'watchers' });
    await game.patch(`reports/${report.id}`, { victorVisibility: 'watchers' });
    await game.patch(`duels/${duel.id}`, hidden);
    await game.patch('', { openSheets: false, secretFields: ['plan'] });

    const revision = last.headers.get('quickening-revision');
    const { fork } = await forkOf(game, { as: 'public', revision });

    expect(JSON.stringify(await fork.get('export'))).not.toMatch(SECRET_TEXT);
    expect(await fork.all('characters')).toMatchObject([
      { name: 'Stranger' },
      { name: 'Adam', kind: 'mortal' },
      { name: 'Kane', status: 'alive' },
      { name: 'Fasil', status: 'dead' },
      { name: 'Connor', heads: 0, biography: 'A smith.', aliases: [{ name: 'Nash' }] },
      { name: 'Darius', biography: 'A priest.' },
    ]);
  });
});
