import { ok } from 'node:assert/strict';
import type { BenchCampaign } from './bench-campaign.js';
import { inParallel } from './http.js';
import { times } from './kills.js';

/** More than a page, so that every list has to count its total. */
const CAST = 60;
const CONCURRENCY = 4;

/** The filters whose answers have the same size in any campaign. */
const FIXED = [
  'characters?group=clan',
  'characters?place=france&during=1995',
  'characters?met=host',
  'characters?relatedTo=host',
  'characters?bornFrom=1500&bornTo=1599',
  `characters?ids=${times(CAST, (n) => `member-${n}`).join()}`,
  'characters?field.Season=1',
  'characters?tag=cast',
  'characters?kind=mortal',
  'characters?status=alive',
  'beheadings?place=france',
  'beheadings?from=2000&to=2000',
  'beheadings?during=2000',
  'beheadings?holyGround=true',
  'beheadings?breach=true',
  'beheadings?tag=cast',
  'beheadings?field.Season=1',
];

/** The filters that a tenth of the campaign matches, or more. */
const BROAD = [
  'characters?kind=immortal',
  'characters?status=dead',
  'characters?tag=tenth',
  'beheadings?holyGround=false',
  'beheadings?breach=false',
  'beheadings?tag=tenth',
  'beheadings?from=1500',
];

export const FILTERED_PAGES = [
  ...FIXED.map((path) => [`a page of ${path.replace(/(?<=ids=).*/, '…')}`, path] as const),
  ...BROAD.map((path) => [`a page of the many ${path}`, path] as const),
];

/** Gives a campaign with a `forest` of this size all that `FILTERED_PAGES` ask for. */
export async function addFilteredRecords(campaign: BenchCampaign, size: number): Promise<void> {
  await addCast(campaign);
  await tagEveryTenth(campaign, size);
  for (const [what, path] of FILTERED_PAGES) {
    const { total } = await campaign.player.get<{ total: number }>(`${campaign.path}/${path}`);
    ok(total >= Math.min(CAST, size / 10), `There are only ${total} for ${what}.`);
  }
}

async function addCast({ storyteller, path }: BenchCampaign): Promise<void> {
  const post = (list: string, body: object): Promise<unknown> =>
    storyteller.post(`${path}/${list}`, body);
  const annotations = { tags: ['cast'], fields: { Season: 1 } };
  await post('places', { name: 'France' });
  await post('places', { name: 'Paris', parent: 'france' });
  await post('characters', { name: 'host' });
  const members = times(CAST, (n) => `member-${n}`);
  for (const [n, name] of members.entries()) {
    await post('characters', { name, born: `${1500 + n}`, ...annotations });
    await post('characters', { name: `mortal-${n}`, kind: 'mortal' });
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
  await post('groups', { name: 'Clan', members });
}

async function tagEveryTenth({ storyteller, path }: BenchCampaign, size: number): Promise<void> {
  const names = times(size / 10, (n) => `immortal-${10 * n}`);
  const rows = names.map((name) => `${name},tenth`);
  await storyteller.upload(`${path}/import?type=characters`, ['name,tags', ...rows].join('\n'));
  await inParallel(names, CONCURRENCY, async (name) => {
    const { died } = await storyteller.get<{ died: { id: string } }>(`${path}/characters/${name}`);
    await storyteller.patch(`${path}/beheadings/${died.id}`, { tags: ['tenth'] });
  });
}
