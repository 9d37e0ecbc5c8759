import type { Client, Json } from '../../support/client.js';
import { useService } from '../../support/service.js';

const service = useService();
const viewers: Record<string, Client> = {};

const HIDDEN = { visibility: 'storyteller' };
const OLD = { tags: ['Old'] };

const isOld = ({ tags }: Json) => tags.includes('Old');

/** Each filter that an index answers, and the same test of a reply. */
const FILTERS: Record<string, Record<string, (item: Json) => boolean>> = {
  characters: {
    'status=alive': ({ status }) => status === 'alive',
    'status=dead': ({ status }) => status === 'dead',
    'kind=immortal': ({ kind }) => kind === 'immortal',
    'kind=mortal': ({ kind }) => kind === 'mortal',
    'kind=pre-immortal': ({ kind }) => kind === 'pre-immortal',
    'kind=immortal&status=dead': ({ kind, status }) => kind === 'immortal' && status === 'dead',
    'kind=mortal&status=dead': ({ kind, status }) => kind === 'mortal' && status === 'dead',
    'bornTo=1600': ({ born }) => born !== null && Number(born.value) <= 1600,
    'tag=old': isOld,
  },
  beheadings: {
    'holyGround=true': ({ holyGround }) => holyGround,
    'holyGround=false': ({ holyGround }) => !holyGround,
    'breach=true': ({ verdict }) => verdict.breaches.length > 0,
    'breach=false': ({ verdict }) => verdict.breaches.length === 0,
    'from=1903': ({ placedAt }) => placedAt.value >= '1903',
    'tag=old': isOld,
  },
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
  await game.addCharacters(
    { name: 'Methos', born: '1000', ...OLD, ...HIDDEN },
    { name: 'Adam', publicKind: 'mortal', ...OLD },
    { name: 'Richie', kind: 'pre-immortal', firstDeath: { date: '1993', ...OLD, ...HIDDEN } },
    { name: 'Heather', kind: 'mortal', born: '1520' },
    { name: 'Tessa', kind: 'mortal', died: { date: '1993', ...OLD } },
  );
  const secrets = [HIDDEN, { victorVisibility: 'watchers' }, { victor: 'adam' }];
  for (const [n, victim] of names.slice(10).entries()) {
    const kill = { victim, victor: 'p0', date: `${1900 + n}`, holyGround: n % 2 === 0 };
    await game.post('beheadings', { ...kill, ...(n % 3 > 0 && OLD), ...secrets[n - 4] });
  }
  Object.assign(viewers, { storyteller: game, guest: game.as() });
});

describe.each(['storyteller', 'guest'])('for a %s', (role) => {
  it.each([
    ['characters', 'entry'],
    ['characters', '-heads'],
    ['beheadings', '-date'],
    ['beheadings', 'entry'],
  ])('filters %s by %s as its replies read', async (list, sort) => {
    const viewer = viewers[role]!;
    const idsOf = (items: Json[]) => items.map(({ id }) => id);
    const all = await viewer.all(`${list}?sort=${sort}`);
    for (const [filter, test] of Object.entries(FILTERS[list]!)) {
      const path = `${list}?sort=${sort}&${filter}`;
      const expected = idsOf(all.filter(test));
      expect([filter, idsOf(await viewer.all(`${path}&limit=6`))]).toEqual([filter, expected]);
      expect([filter, (await viewer.get(`${path}&limit=1`)).total]).toEqual([
        filter,
        expected.length,
      ]);
    }
  });
});
