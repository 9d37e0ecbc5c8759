import type { Client, Json } from '../../support/client.js';
import { useService } from '../../support/service.js';

const service = useService();
const viewers: Record<string, Client> = {};

const HIDDEN = { visibility: 'storyteller' };
const OLD = { tags: ['Old'] };

type Test = (item: Json) => boolean;

const isOld: Test = ({ tags }) => tags.includes('Old');
const isInFrance: Test = ({ place }) => place?.slug === 'paris';
const isLate: Test = ({ date }) => date.value >= '1903';

/** Each filter that an index answers, and the same test of a reply. */
const FILTERS: Record<string, Record<string, Test>> = {
  characters: {
    'status=alive': ({ status }) => status === 'alive',
    'status=dead': ({ status }) => status === 'dead',
    'status=unborn': ({ status }) => status === 'unborn',
    'kind=immortal': ({ kind }) => kind === 'immortal',
    'kind=mortal': ({ kind }) => kind === 'mortal',
    'kind=pre-immortal': ({ kind }) => kind === 'pre-immortal',
    'bornTo=1600': ({ born }) => born !== null && Number(born.value) <= 1600,
    'tag=old': isOld,
    'visibility=public': ({ visibility }) => visibility === 'public',
    'cause=shot': ({ died }) => died?.cause === 'Shot',
    'cause=beheading': ({ died }) => died?.cause === 'beheading',
    'q=p1': ({ name }) => name.includes('p1'),
  },
  beheadings: {
    'holyGround=true': ({ holyGround }) => holyGround,
    'holyGround=false': ({ holyGround }) => !holyGround,
    'breach=true': ({ verdict }) => verdict.breaches.length > 0,
    'breach=false': ({ verdict }) => verdict.breaches.length === 0,
    'from=1903': isLate,
    'place=france': isInFrance,
    'tag=old': isOld,
    'visibility=public': ({ visibility }) => visibility === 'public',
  },
  deeds: { 'from=1903': isLate, 'place=france': isInFrance, 'tag=old': isOld },
  deaths: {
    'from=1903': isLate,
    'place=france': isInFrance,
    'cause=shot': ({ cause }) => cause === 'Shot',
  },
};

const MIXES: Record<string, string[]> = {
  characters: [
    'kind=immortal&status=dead',
    'kind=mortal&status=dead',
    'status=alive&tag=old&q=p1',
    'kind=mortal&cause=shot',
  ],
  beheadings: ['holyGround=false&from=1903', 'breach=true&place=france&tag=old'],
  deeds: ['place=france&from=1903'],
  deaths: ['place=france&from=1903'],
};

// Most filters match more rows than there are secrets, so that their totals are corrected counts.
beforeAll(async () => {
  const game = await service.admin.newCampaign({ public: true });
  const names = Array.from({ length: 30 }, (_, n) => `p${n}`);
  const csv = [
    'name,born,tags',
    ...names.map((name, n) => `${name},${1500 + 5 * n},${n > 8 ? 'Old' : ''}`),
  ].join('\n');
  await game.send('POST', 'import?type=characters', csv, { 'content-type': 'text/csv' });
  await game.post('places', { name: 'France' });
  await game.post('places', { name: 'Paris', parent: 'france' });
  await game.addCharacters(
    { name: 'Methos', born: '1000', ...OLD, ...HIDDEN },
    { name: 'Adam', publicKind: 'mortal', ...OLD },
    { name: 'Richie', kind: 'pre-immortal', firstDeath: { date: '1993', ...OLD, ...HIDDEN } },
    { name: 'Heather', kind: 'mortal', born: '1520' },
    { name: 'Tessa', kind: 'mortal', died: { date: '1993', cause: 'Shot', ...OLD } },
    { name: 'Kate', kind: 'pre-immortal', born: '1880', firstDeath: { date: '1912' } },
    { name: 'Brenda', kind: 'mortal', born: '1950' },
  );
  const secrets = [HIDDEN, { victorVisibility: 'watchers' }, { victor: 'adam' }];
  for (const [n, victim] of names.slice(10).entries()) {
    const kill = { victim, victor: 'p0', date: `${1900 + n}`, holyGround: n % 2 === 0 };
    const place = n % 4 > 0 ? 'paris' : undefined;
    await game.post('beheadings', { ...kill, place, ...(n % 3 > 0 && OLD), ...secrets[n - 4] });
  }
  // The secret holds the second kill back until 1918, but a guest reads it in 1910.
  await game.post('beheadings', { victim: 'p2', victor: 'p1', date: '1918', ...HIDDEN });
  await game.post('beheadings', { victim: 'p1', victor: 'p3', date: '191X', place: 'paris' });
  Object.assign(viewers, { storyteller: game, guest: game.as() });
});

describe.each(['storyteller', 'guest'])('for a %s', (role) => {
  it.each([
    ['characters', 'sort=entry'],
    ['characters', 'sort=-heads'],
    ['characters', 'sort=-carries&asOf=1910'],
    ['beheadings', 'sort=-date'],
    ['beheadings', 'sort=entry&asOf=1915'],
    ['deeds', 'sort=date&asOf=1916'],
    ['deaths', 'sort=date'],
    ['deaths', 'sort=entry&asOf=1915'],
  ])('filters %s with %s as its replies read', async (list, order) => {
    const viewer = viewers[role]!;
    const tests = FILTERS[list]!;
    const keysOf = (items: Json[]) => items.map(({ id, carries }) => [id, carries]);
    const all = await viewer.all(`${list}?${order}`);
    expect((await viewer.get(`${list}?${order}&limit=1`)).total).toBe(all.length);
    for (const filter of [...Object.keys(tests), ...MIXES[list]!]) {
      const path = `${list}?${order}&${filter}`;
      const expected = keysOf(
        all.filter((item) => filter.split('&').every((one) => tests[one]!(item))),
      );
      expect([filter, keysOf(await viewer.all(`${path}&limit=12`))]).toEqual([filter, expected]);
      expect([filter, (await viewer.get(`${path}&limit=1`)).total]).toEqual([
        filter,
        expected.length,
      ]);
    }
  });
});
