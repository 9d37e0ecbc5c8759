import type { BenchCampaign } from './bench-campaign.js';
import { inParallel } from './http.js';
import { times } from './kills.js';

/** More than a page, so that every list has to count its total. */
export const MEMBERS = times(60, (n) => `member-${n}`);
const CONCURRENCY = 4;

/** Gives a campaign with a `forest` of this size all that the filtered pages ask for. */
export async function addFilteredRecords(campaign: BenchCampaign, size: number): Promise<void> {
  await addCast(campaign);
  await markEveryTenth(campaign, size);
}

async function addCast({ storyteller, path }: BenchCampaign): Promise<void> {
  const post = (list: string, body: object): Promise<unknown> =>
    storyteller.post(`${path}/${list}`, body);
  const annotations = { tags: ['cast'], fields: { Season: 1 } };
  await post('places', { name: 'France' });
  await post('places', { name: 'Paris', parent: 'france' });
  await post('characters', { name: 'host' });
  for (const [n, name] of MEMBERS.entries()) {
    await post('characters', { name, born: `${1500 + n}`, ...annotations });
    await post('characters', { name: `mortal-${n}`, kind: 'mortal', born: '19XX' });
    const died = { date: '1990', cause: 'Poison', killer: 'host' };
    await post('characters', { name: `poisoned-${n}`, kind: 'mortal', died });
    await post('relationships', { character: name, other: 'host', type: 'friend' });
    await post('story-events', {
      title: 'A meeting',
      date: '1995',
      place: 'paris',
      people: [name, 'host'],
    });
    const breach = { holyGround: true, override: true };
    await post('beheadings', {
      victim: name,
      victor: 'host',
      date: '2000',
      place: 'paris',
      ...breach,
      ...annotations,
    });
  }
  await post('groups', { name: 'Clan', members: MEMBERS });
}

/** Tags every tenth immortal and their beheading, puts it in Asia, and gives them a story event and a rival. */
async function markEveryTenth({ storyteller, path }: BenchCampaign, size: number): Promise<void> {
  const names = times(size / 10, (n) => `immortal-${10 * n}`);
  const upload = (
    type: string,
    header: string,
    toRow: (name: string, n: number) => string,
  ): Promise<unknown> =>
    storyteller.upload(`${path}/import?type=${type}`, [header, ...names.map(toRow)].join('\n'));
  await storyteller.post(`${path}/places`, { name: 'Asia' });
  await storyteller.post(`${path}/places`, { name: 'Kyoto', parent: 'asia' });
  await upload('characters', 'name,tags', (name) => `${name},tenth`);
  await upload(
    'story-events',
    'title,type,date,place,people,tags',
    (name, n) => `Rumour ${n},rumour,0900,Kyoto,${name},tenth`,
  );
  await upload(
    'relationships',
    'character,type,other,tags',
    (name, n) => `${name},rival,immortal-${10 * n + 1},tenth`,
  );
  await inParallel(names, CONCURRENCY, async (name) => {
    const { died } = await storyteller.get<{ died: { id: string } }>(`${path}/characters/${name}`);
    await storyteller.patch(`${path}/beheadings/${died.id}`, { tags: ['tenth'], place: 'kyoto' });
  });
}
