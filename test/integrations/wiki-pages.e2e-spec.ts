import { parse } from 'yaml';
import type { Client } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

const FORMATS = ['mediawiki', 'markdown', 'html'];

/** Creates a campaign in which the Kurgan beheads Ramírez, and Connor beheads the Kurgan. */
async function createCampaign() {
  const game = await service.admin.newCampaign({ name: 'Highlander', public: true });
  await game.post('places', { name: 'Glenfinnan', latitude: 56.871 });
  await game.addCharacters(
    'Ramirez',
    'Kurgan',
    { name: 'Rachel', kind: 'mortal' },
    {
      name: 'Connor',
      aliases: [{ name: 'Russell Nash', from: '1965' }],
      born: '1518',
      firstDeath: { date: '1536', place: 'glenfinnan' },
      teachers: ['ramirez'],
      origin: 'Scotland',
      occupation: 'Antique dealer',
      biography: 'Driven from his **village**.',
      storytellerNotes: 'Unspoken',
    },
  );
  const first = { victim: 'ramirez', victor: 'kurgan', date: '1542', place: 'glenfinnan' };
  await game.post('beheadings', first);
  await game.post('beheadings', { victim: 'kurgan', victor: 'connor', date: '1985' });
  await game.post('chronicles', { title: 'Nash', subject: 'connor', watchers: ['rachel'] });
  const entry = { title: 'Hudson Street', body: 'He keeps a *shop*.', date: '1980' };
  await game.post('chronicles/nash/entries', { ...entry, author: 'rachel', visibility: 'public' });
  return game;
}

const titlesIn = async (game: Client, query = '') =>
  (await game.all(`pages?limit=2${query}`)).map(({ title }) => title);

it("writes a character's page as wikitext", async () => {
  const game = await createCampaign();
  const page = await game.get('characters/connor/page?format=mediawiki');

  for (const [label, value] of Object.entries({
    Aliases: 'Russell Nash (from 1965)',
    Born: '1518',
    'First Death': '1536, [[Glenfinnan]]',
    Teachers: '[[Ramirez]]',
    Origin: 'Scotland',
    Watchers: '[[Rachel]]',
    Status: 'Alive',
    Occupation: 'Antique dealer',
  })) {
    expect(page).toContain(`| ${label}\n| ${value}\n`);
  }
  expect(page).toContain("== Biography ==\n\nDriven from his '''village'''.");
  expect(page).toContain('| 1985 || [[Kurgan]] ||');
  expect(page).toContain('* [[Connor]]\n** [[Kurgan]] (1985)\n*** [[Ramirez]] (1542)\n');
  expect(page).toContain("=== Hudson Street ===\n\n1980 · By [[Rachel]]\n\nHe keeps a ''shop''.");

  const teacher = await game.get('characters/ramirez/page?format=mediawiki');
  expect(teacher).toContain('| Pupils\n| [[Connor]]');
  expect(teacher).toContain('Beheaded by [[Kurgan]]: 1542, [[Glenfinnan]].');
});

it('writes Markdown for Obsidian, and HTML whose links lead to the other pages', async () => {
  const game = await createCampaign();
  const note = await game.get('characters/connor/page?format=markdown');
  expect(parse(note.split('---\n')[1])).toMatchObject({
    aliases: ['Russell Nash'],
    teachers: ['[[Ramirez]]'],
  });
  expect(note).toMatch(/```mermaid\n[^`]*Kurgan[^`]*\n```/);

  const { body, headers } = await game.send('GET', 'characters/connor/page?as=public');
  expect(headers.get('content-type')).toBe('text/html; charset=utf-8');
  expect(body).toContain('<svg');
  const address = /href="([^"]+)">Glenfinnan/.exec(body)![1]!.replaceAll('&amp;', '&');
  expect(address).toContain('as=public');
  expect(await game.get(address)).toContain('<h1>Glenfinnan</h1>');
});

it('writes places, chronicles and the index, the same in the list and in GraphQL', async () => {
  const game = await createCampaign();
  const [index, ...pages] = await game.all('pages?format=mediawiki&limit=3');
  expect(index).toMatchObject({ type: 'campaign', title: 'Highlander (campaign)' });
  expect(index.text).toContain('* [[Connor]]\n* [[Kurgan]]\n* [[Rachel]]\n* [[Ramirez]]');
  expect(pages[0].text).toContain('| 1542 || [[Ramirez]] || [[Kurgan]]');
  expect(pages[0].text).toContain('| 1536 || [[Connor]] ||');
  expect(pages.at(-1).text).toContain('\n== Hudson Street ==\n');
  expect((await game.get('pages?limit=1')).total).toBe(7);

  for (const { type, slug, text } of pages) {
    expect(await game.get(`${type}s/${slug}/page?format=mediawiki`)).toBe(text);
    const { data } = await game.graphql(`query ($campaign: String!) {
      text: ${type}Page(campaign: $campaign, ${type}: "${slug}", format: mediawiki) }`);
    expect(data.text).toBe(text);
  }
});

it('shows the world as of a date', async () => {
  const game = await createCampaign();
  const kurgan = await game.get('characters/kurgan/page?format=mediawiki&asOf=1970');
  expect(kurgan).toContain('| Status\n| Alive');
  expect(kurgan).not.toContain('Connor');
  expect(await game.get('characters/connor/page?asOf=1970')).not.toMatch(/Kurgan|Hudson/);
});

it('keeps out of the infobox what came after the date', async () => {
  const game = await createCampaign();
  await game.addCharacters({ name: 'Duncan', born: '1592' });
  await game.patch('characters/connor', {
    aliases: [
      { name: 'Russell Nash', from: 'c. 1965', to: '1985' },
      { name: 'Highlander', from: 'unknown' },
    ],
    teachers: [{ character: 'ramirez', from: '1541' }, 'duncan'],
  });
  await game.patch('chronicles/nash', { watchers: [{ character: 'rachel', from: '1960' }] });
  const facts = async (asOf: string) => {
    const text: string = await game.get(`characters/connor/page?format=mediawiki&asOf=${asOf}`);
    const infobox = text.slice(text.indexOf('{|'), text.indexOf('|}'));
    return infobox
      .match(/Russell Nash|1985|Highlander|First Death|Ramirez|Duncan|Rachel/g)
      ?.join(', ');
  };

  expect(await facts('1535')).toBe('Highlander');
  expect(await facts('1536')).toBe('Highlander, First Death');
  expect(await facts('1541')).toBe('Highlander, First Death, Ramirez');
  expect(await facts('1970')).toBe(
    'Russell Nash, Highlander, First Death, Ramirez, Duncan, Rachel',
  );
  expect(await facts('1985')).toContain('Russell Nash, 1985');
});

it('counts a folded lineage no further than 200', async () => {
  const game = await service.admin.newCampaign();
  const kills = Array.from({ length: 230 }, (_, n) => `N${n},N${n + 1},${1000 + n}`);
  const people = Array.from({ length: 231 }, (_, n) => `N${n}`);
  await game.post('import?type=characters', ['name', ...people].join('\n'));
  await game.post('import?type=beheadings', ['victim,victor,date', ...kills].join('\n'));
  const page = (slug: string, format: string) =>
    game.get(`characters/${slug}/page?format=${format}`);

  expect(await page('n219', 'mediawiki')).toContain('[[N199]] (1199), carrying 199 more');
  expect(await page('n219', 'html')).toContain('219 people');
  expect(await page('n230', 'mediawiki')).toContain('[[N210]] (1210), carrying at least 200 more');
  expect(await page('n230', 'html')).toContain('At least 220 people');
  expect(await game.get('characters/n230/lineage/picture?format=dot')).toContain('and 210 more');
});

it('changes no public page for a secret, and only the pages of a kill for a kill', async () => {
  const game = await createCampaign();
  await game.addCharacters('Kane');
  const published = () =>
    Promise.all(FORMATS.map((format) => game.get(`pages?format=${format}&as=public`)));
  const before = await published();

  await game.addCharacters({ name: 'Methos', teachers: ['ramirez'], visibility: 'watchers' });
  await game.post('chronicles', { title: 'Pierson', subject: 'methos' });
  await game.post('chronicles/nash/entries', { title: 'Seen', body: 'With a sword.' });
  const kill = { victim: 'kane', victor: 'connor', date: '1994', place: 'glenfinnan' };
  const { id } = await game.post('beheadings', { ...kill, visibility: 'storyteller' });

  expect(await published()).toEqual(before);
  expect(await game.as().get('pages?format=markdown&as=watchers')).toEqual(before[1]);
  expect((await game.send('GET', 'characters/methos/page?as=public')).status).toBe(404);
  expect(await game.get('characters/ramirez/page?as=watchers')).toContain('Methos');
  expect(JSON.stringify(await game.get('pages'))).not.toContain('Unspoken');
  expect(await game.get('export?format=mediawiki&as=storyteller')).not.toContain('Unspoken');
  expect(await game.get('export?format=mediawiki')).not.toContain('Methos');
  expect(await game.get('export?format=mediawiki&as=storyteller')).toContain('Methos');
  expect(await game.as().get('export?format=mediawiki&as=storyteller')).not.toContain('Methos');

  await game.patch(`beheadings/${id}`, { visibility: 'public' });
  const after = await game.all('pages?format=mediawiki&as=public');
  const changed = after.filter(({ text }, index) => text !== before[0].items[index].text);
  expect(changed.map(({ slug }) => slug)).toEqual(['glenfinnan', 'connor', 'kane']);
});

it('gives namesakes a page each, counting only those that the viewer sees', async () => {
  const game = await service.admin.newCampaign({ name: 'Paris' });
  await game.addCharacters({ name: 'Darius', slug: 'secret', visibility: 'storyteller' }, 'darius');
  await game.post('places', { name: 'DARIUS' });
  await game.addCharacters({ name: 'Paris (campaign)', slug: 'pupil', teachers: ['darius'] });
  const pupil = 'Paris (campaign) (character)';

  expect(await titlesIn(game)).toEqual([
    'Paris (campaign)',
    'Darius',
    'Darius (character 2)',
    'DARIUS (place)',
    pupil,
  ]);
  expect(await titlesIn(game, '&as=public')).toEqual([
    'Paris (campaign)',
    'Darius',
    'DARIUS (place)',
    pupil,
  ]);
  const link = '[[Darius (character 2)|darius]]';
  expect(await game.get('characters/pupil/page?format=mediawiki')).toContain(link);

  await game.patch('characters/secret', { name: 'Grayson' });
  await game.delete('places/darius');
  expect(await titlesIn(game)).toEqual(['Paris (campaign)', 'Grayson', 'Darius', pupil]);
  expect((await game.get('verify')).ok).toBe(true);
});

it("cuts a page to MediaWiki's size, and counts what is left out", async () => {
  const game = await service.admin.newCampaign();
  await game.addCharacters('Methos');
  await game.post('chronicles', { title: 'Journal', subject: 'methos' });
  for (const title of ['A', 'B', 'C', 'D', 'E']) {
    await game.post('chronicles/journal/entries', { title, body: '{'.repeat(100_000) });
  }

  // Each entry takes 600,000 bytes as wikitext.
  const page = await game.get('chronicles/journal/page?format=mediawiki');
  expect(Buffer.byteLength(page)).toBeLessThan(2_000_000);
  expect(page.slice(-40)).toContain('And 2 more, of 5 in all.');
});

it.each(['pages?format=pdf', 'pages?as=admin', 'pages?cursor=x'])('refuses %s', async (path) => {
  const game = await service.admin.newCampaign();
  expect((await game.send('GET', path)).body.code).toBe('invalid-request');
});
