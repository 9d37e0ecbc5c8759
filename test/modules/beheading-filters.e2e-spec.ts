import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

const victims = (items: Json[]) => items.map(({ victim }) => victim.slug).join('');

async function found(viewer: Client, query: string) {
  const { items, total } = await viewer.get(`beheadings?${query}`);
  expect(total).toBe(items.length);
  return victims(items);
}

it.each([
  ['narrative', true, 'abe', 'af'],
  // Here holy ground protects mortals too, so a disguised victim hides no breach.
  ['nightlife', true, 'abeh', 'af'],
  ['narrative', false, '', ''],
])(
  'finds the breaches that replies show in %s, with openSheets %s',
  async (ruleset, openSheets, holy, unfair) => {
    const game = await service.admin.newCampaign({ public: true, ruleset, openSheets });
    await game.addCharacters(
      ...['Victor', 'Ally', ...'abcdefgi'],
      { name: 'h', publicKind: 'mortal' },
      { name: 'Hidden', visibility: 'storyteller' },
      { name: 'Adam', publicKind: 'mortal' },
      { name: 'Joe', kind: 'mortal' },
    );
    const holyGround = true;
    const kills = Object.entries({
      a: { holyGround, partners: ['ally'] },
      b: { holyGround, partners: ['hidden', 'joe'] },
      c: { holyGround, victor: 'adam', partners: ['ally'] },
      d: { holyGround, victorVisibility: 'watchers', partners: ['ally'] },
      e: { holyGround, partners: ['adam'] },
      f: { partners: ['hidden', 'ally'] },
      g: {},
      h: { holyGround, partners: ['ally'] },
      i: { holyGround, victor: 'hidden' },
    });
    for (const [index, [victim, more]] of kills.entries())
      await game.post('beheadings', { victim, victor: 'victor', date: `${1900 + index}`, ...more });

    for (const viewer of [game, game.as(), await game.withRole('watcher')]) {
      const all = await viewer.all('beheadings');
      const shown = (test: (rules: string[]) => boolean) =>
        victims(
          all.filter(({ verdict }) => test(verdict?.breaches.map(({ rule }: Json) => rule) ?? [])),
        );
      expect(await found(viewer, 'breach=true')).toBe(shown((rules) => rules.length > 0));
      expect(await found(viewer, 'breach=false')).toBe(shown((rules) => rules.length === 0));
      for (const rule of ['holy-ground', 'one-on-one'])
        expect(await found(viewer, `breach=${rule}`)).toBe(shown((rules) => rules.includes(rule)));
    }
    expect(await found(game.as(), 'breach=holy-ground')).toBe(holy);
    expect(await found(game.as(), 'breach=one-on-one')).toBe(unfair);
    expect(await found(game, 'holyGround=false')).toBe('fg');
    expect((await game.send('GET', 'beheadings?breach=only-one')).status).toBe(400);
  },
);

it('finds by `during` all whose own date overlaps, and by `from` and `to` where they are placed', async () => {
  const game = await service.admin.newCampaign();
  await game.addCharacters(...'abcd');
  await game.post('places', { name: 'Paris' });
  for (const [victim, date, place] of [
    ['a', 'unknown'],
    ['b', '1890/1910', 'paris'],
    ['c', '1950'],
    ['d', '2001', 'paris'],
  ])
    await game.post('beheadings', { victim, date, place });

  expect(await found(game, 'during=19XX')).toBe('bc');
  expect(await found(game, 'during=19XX&place=paris')).toBe('b');
  expect(await found(game, 'from=19XX&to=19XX')).toBe('c');
});
