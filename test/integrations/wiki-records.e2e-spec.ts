import { parse } from 'yaml';
import type { Client } from '../support/client.js';
import { TINY_PNG } from '../support/images.js';
import { importLines } from '../support/importing.js';
import { useService } from '../support/service.js';

const service = useService();
let game: Client;
let wedding: string;

const wikitext = (path: string, query = ''): Promise<string> =>
  game.get(`${path}/page?format=mediawiki${query}`);

beforeEach(async () => {
  game = await service.admin.newCampaign({ name: 'Lives', public: true, present: '1985-06-01' });
  const aliases = [
    { name: 'Alba', to: '1286' },
    { name: 'North Britain', from: '1707' },
  ];
  await game.post('places', { name: 'Scotland', aliases });
  await game.post('places', { name: 'Glencoe', parent: 'scotland' });
  await game.addCharacters(
    {
      name: 'Connor',
      born: '1518-01-01',
      tags: ['Hero'],
      sources: ['Parish register'],
      fields: { '{{Film}}': 1 },
    },
    { name: 'Angus', kind: 'mortal', born: '1500', biography: 'Cousin of [[Connor]].' },
    {
      name: 'Heather',
      kind: 'mortal',
      born: '1520',
      died: { date: '1590', place: 'glencoe', cause: 'Old age', notes: 'Mourned.' },
    },
  );
  await game.put('characters/connor/portrait', TINY_PNG);
  await game.post('relationships', {
    character: 'heather',
    type: 'wife',
    other: 'connor',
    from: '1539',
    to: '1590',
  });
  await game.post('relationships', { character: 'angus', type: '[[shield]]', other: 'connor' });
  await game.post('groups', {
    name: 'Clan',
    description: 'Absent from [[The wedding]].',
    members: [
      { character: 'connor', role: '<b>Heir</b>', to: '1536' },
      { character: 'heather', visibility: 'storyteller' },
    ],
  });
  const people = [{ character: 'connor', role: 'groom' }, 'heather'];
  const event = {
    title: 'The wedding',
    type: 'feast',
    date: '1539-05-01',
    place: 'glencoe',
    people,
  };
  wedding = (await game.post('story-events', event)).id;
  await game.post('chronicles', { title: 'Nash', subject: 'connor' });
  const entry = { title: 'A forge', body: 'With [[Connor]].', date: '1541', place: 'glencoe' };
  await game.post('chronicles/nash/entries', { ...entry, visibility: 'public' });
});

it("writes a character's whole life", async () => {
  const page = await wikitext('characters/connor');
  for (const text of [
    '| colspan="2" | [[File:Quickening-',
    '| Age\n| 467\n',
    '| [[Clan]] (until 1536), &#60;b&#62;Heir',
    '| Tags\n| Hero\n',
    '* Spouse of [[Heather]] (1539 to 1590)',
    '* [[Angus]] is &#91;&#91;shield&#93;&#93; of Connor',
    '|| [[The wedding]] || feast || [[Glencoe]] || groom || 21\n',
    '1541 · [[Glencoe]]',
    '| &#123;&#123;Film&#125;&#125; || 1\n',
    '== Sources ==\n\n* Parish register',
    '== Linked from ==\n\n* [[Angus]]\n* A forge, in [[Nash]]',
  ])
    expect(page).toContain(text);
  expect(await wikitext('characters/heather')).toMatch(
    /Died: 1590, \[\[Glencoe\]\]\. Cause: Old age\.\n\nMourned\..*Wife of/s,
  );
  expect(await wikitext('characters/angus')).toContain('| Status\n| Presumed dead');
  const note = await game.get('characters/connor/page?format=markdown');
  expect(parse(note.split('---\n')[1])).toMatchObject({ age: 467, groups: ['[[Clan]]'] });
});

it('writes places, groups and story events, and lists them in the index', async () => {
  expect(await wikitext('places/glencoe')).toContain('| Within\n| [[Scotland]]');
  expect(await wikitext('places/scotland')).toMatch(
    /Alba \(until 1286\).*\* \[\[Glencoe\]\].*The wedding.*Old age \|\| \[\[Glencoe\]\].*A forge \|\| \[\[Nash\]\]/s,
  );
  expect(await wikitext('groups/clan')).toMatch(
    /from \[\[The wedding\]\].*\[\[Connor\]\].*1536.*Heather/s,
  );
  expect(await wikitext('groups/clan', '&as=public')).not.toContain('Heather');
  const event = await wikitext(`story-events/${wedding}`);
  expect(event).toMatch(/\[\[Connor\]\] \|\| groom \|\| 21\n.*18 or 19.*Linked from.*Clan/s);
  const { data } = await game.graphql(`query ($campaign: String!) {
    storyEventPage(campaign: $campaign, storyEvent: "${wedding}", format: mediawiki) }`);
  expect(data.storyEventPage).toBe(event);
  const { items, total } = await game.get('pages?format=mediawiki');
  expect(items[0].text).toContain(
    '== Groups ==\n\n* [[Clan]]\n\n== Story events ==\n\n* [[The wedding]]',
  );
  expect(items).toHaveLength(total);
});

it("keeps a story event's title when a namesake is added or revealed", async () => {
  const add = async (date: string, visibility: string) =>
    (await game.post('story-events', { title: 'Feast', date, visibility })).id;
  const patched = await add('1601', 'storyteller');
  const imported = await add('1602', 'storyteller');
  const open = await add('1603', 'public');
  const group = await game.post('groups', { name: 'Feast' });
  await game.patch(`story-events/${patched}`, { visibility: 'public' });
  await importLines(game, 'story-events', 'title,date,visibility', 'Feast,1602,public');

  const pages = await game.all('pages?format=markdown&as=public');
  expect(
    [open, group.id, patched, imported].map((id) => pages.find((page) => page.id === id).title),
  ).toEqual(['Feast', 'Feast (group)', 'Feast (story event 2)', 'Feast (story event 3)']);
  expect((await game.get('verify')).ok).toBe(true);
});

it('leaves out what came after the date', async () => {
  const { items, total } = await game.get('pages?format=mediawiki&asOf=1530');
  expect(items).toHaveLength(total);
  expect(JSON.stringify(items)).not.toMatch(/\[\[The wedding|1536|1539|1541|1590|North Britain/);
  expect(await game.get('groups/clan/page?asOf=1530')).toContain('Absent from The wedding.');
  expect(await wikitext('characters/connor', '&asOf=1550')).toContain('[[Heather]] (from 1539)');
});
