import type { Client, Json } from '../client.js';
import { addTwinContinuity } from './secret-continuity.js';
import { addTwinDeaths } from './secret-deaths.js';
import { addTwinDeeds } from './secret-deeds.js';
import { addTwinDiaries } from './secret-diaries.js';
import { addTwinDuels } from './secret-duels.js';
import { addTwinExternalIds } from './secret-external-ids.js';
import { addTwinFields } from './secret-fields.js';
import { addTwinPlaces } from './secret-places.js';
import { addTwinProse } from './secret-prose.js';
import { addTwinRelationships } from './secret-relationships.js';
import { addTwinKnowledge } from './secret-knowledge.js';
import { addTwinSlugs } from './secret-slugs.js';
import { addTwinStoryEvents } from './secret-story-events.js';

export interface TwinOptions {
  /** False for the twin in which no secret was ever entered. */
  secrets: boolean;
  /** `hidden` is the lowest level that the reader cannot see, and `seen` the highest visible. */
  hidden: 'watchers' | 'storyteller';
  seen: 'public' | 'watchers';
  /** The `add` of an adjustment that is valid in the ruleset. */
  add: object;
  /** Whether the reader plays the characters in `PLAYED`. */
  knows?: boolean;
}

/** Matches every hidden name and text. */
export const SECRET_TEXT = /methos|lair|hush/i;

/** Fills a twin campaign, with every kind of secret or with none. Returns ids for paths. */
export async function populateTwin(
  game: Client,
  { secrets, hidden: visibility, seen, add, knows = false }: TwinOptions,
) {
  const secretFields = <Value extends object>(value: Value) => (secrets ? value : ({} as Value));
  const secretItems = <Item>(...items: Item[]) => (secrets ? items : []);
  const postSecret = async (path: string, body: object): Promise<Json> =>
    secrets ? game.post(path, body) : { id: crypto.randomUUID() };
  const kill = (victim: string, date: string, more: object) =>
    game.post('beheadings', { victim, date, seed: victim, ...more });
  const believesDisguise = seen === 'public';

  await postSecret('places', { name: 'Lair', visibility });
  await game.post('places', { name: 'Paris', ...secretFields({ storytellerNotes: 'Hush.' }) });
  await postSecret('characters', { name: 'Methos', born: '1100', tags: ['old'], visibility });
  await postSecret('characters', { name: 'Hush', kind: 'mortal', visibility });
  await game.addCharacters('Ramirez', 'Kurgan', 'Fasil', 'Kane', 'Fitz', 'Kalas', 'Nakano');
  await game.addCharacters({ name: 'Dawson', kind: 'mortal', affiliation: 'Watchers' });
  await game.addCharacters({
    name: 'Connor',
    born: '1518',
    tags: ['old'],
    aliases: [...secretItems({ name: 'Hush Connor', visibility }), 'Russell Nash'],
    teachers: [...secretItems<unknown>('methos', { character: 'nakano', visibility }), 'ramirez'],
    ...secretFields({ storytellerNotes: 'Hush: he wins.' }),
  });
  await game.post('characters/connor/first-death', {
    date: '1536',
    seed: 'first',
    ...secretFields({ place: 'lair' }),
  });
  // Watchers see through a disguise, so for them it is no secret.
  for (const name of ['Adam', 'Tessa']) {
    const immortal = { name, publicKind: 'mortal', sheetDate: '1000' };
    await game.addCharacters(secrets || !believesDisguise ? immortal : { name, kind: 'mortal' });
  }
  if (secrets || !believesDisguise)
    await game.post('characters/adam/first-death', { date: '1200', seed: 'a' });
  await postSecret('characters', { name: 'Hush Twin', visibility, teachers: ['kurgan'] });
  await postSecret('characters/hush-twin/merge', { into: 'kurgan' });

  await postSecret('characters/methos/adjustments', { reason: 'Hush', add, date: '1300' });
  const flashback = { victim: 'nakano', victor: 'kurgan', date: '1542-06-07', visibility };
  const hiddenKill = await postSecret('beheadings', flashback);
  const byHidden = (victor: object) => (secrets ? victor : { victorUnknown: true });
  const withHiddenVictor = await kill(
    'fitz',
    '1600',
    byHidden({ victor: 'kalas', partners: ['kane'], victorVisibility: visibility, notes: 'Hush' }),
  );
  const byMethos = await kill('fasil', 'unknown', byHidden({ victor: 'methos' }));
  const deathOfHidden = await postSecret('beheadings', {
    victim: 'methos',
    victor: 'kurgan',
    date: '1700-03',
  });
  await kill('tessa', '1800', { victor: 'connor' });
  await kill('kalas', '1900', { victor: 'adam' });
  await kill('ramirez', '1542', {
    victor: 'kurgan',
    place: 'paris',
    ...secretFields({ after: hiddenKill.id }),
  });
  await game.post('gathering', { date: '1985', seed: 'gathering' });
  const finale = await kill('kurgan', '1985', {
    victor: 'connor',
    bystanders: [...secretItems('hush'), 'dawson'],
    ...secretFields({ place: 'lair' }),
  });
  await game.post('characters/connor/adjustments', {
    reason: 'Study',
    add,
    date: '1986',
    seed: 'study',
  });

  const watchers = [...secretItems<unknown>('hush', { character: 'adam', visibility }), 'dawson'];
  await postSecret('chronicles', { title: 'Methos', subject: 'methos', watchers: ['dawson'] });
  await postSecret('chronicles', { title: 'Hush', subject: 'connor', visibility });
  await game.post('chronicles', { title: 'Highlander', subject: 'connor', watchers });
  const entries = 'chronicles/highlander/entries';
  const secretEntry = { title: 'Hush, Connor', body: 'Hush.', date: '1540', mentions: ['connor'] };
  const hiddenEntry = await postSecret(entries, { ...secretEntry, visibility });
  await postSecret('chronicles/methos/entries', { ...secretEntry, visibility: 'public' });
  await postSecret('chronicles/hush/entries', { ...secretEntry, visibility: 'public' });
  const open = { title: 'Connor lives', body: 'He rose.', date: '1536', visibility: seen };
  const people = {
    mentions: [...secretItems('methos'), 'kurgan'],
    ...secretFields({ author: 'hush', secretMentions: [{ character: 'ramirez', visibility }] }),
  };
  const entry = await game.post(entries, {
    ...open,
    ...people,
    ...secretFields({ body: 'Hush.', visibility }),
  });
  if (secrets) await game.patch(`${entries}/${entry.id}`, open);
  await game.post(entries, { ...open, title: 'Connor wins', date: '1985', author: 'dawson' });

  const hiddenReport = await postSecret('reports', {
    victim: 'kane',
    victor: 'connor',
    visibility,
  });
  await postSecret('reports', { victim: 'methos', victor: 'connor', visibility: 'public' });
  await game.post('reports', {
    victim: 'kane',
    visibility: seen,
    ...byHidden({ victor: 'methos' }),
  });
  await game.post('reports', {
    victim: 'kane',
    visibility: seen,
    ...byHidden({ victor: 'connor', victorVisibility: visibility }),
  });
  await game.addCharacters('Slan');
  const report = await game.post('reports', {
    victim: 'slan',
    victor: 'kane',
    date: '1990',
    visibility: seen,
    ...secretFields({ place: 'lair', author: 'hush' }),
  });
  await postSecret(`reports/${report.id}/confirm`, { visibility });

  const duel = await addTwinDuels(game, { secrets, visibility, believesDisguise });
  const death = await addTwinDeaths(game, { secrets, visibility });
  const more = await addTwinDeeds(game, { secrets, visibility });

  const storyEvent = await addTwinStoryEvents(game, { secrets, visibility, seen });
  await addTwinContinuity(game, { secrets, visibility });
  await addTwinPlaces(game, { secrets, visibility });
  await addTwinFields(game, { secrets, visibility });
  await addTwinExternalIds(game, { secrets, visibility });
  const connections = await addTwinRelationships(game, { secrets, visibility, seen });
  const diaryEntry = await addTwinDiaries(game, { secrets });
  await addTwinProse(game, { secrets, visibility });
  await addTwinSlugs(game, { secrets, visibility, seen });
  await addTwinKnowledge(game, { secrets, knows });

  const deeds = [finale, withHiddenVictor, byMethos, hiddenKill, deathOfHidden]
    .map(({ id }) => id as string)
    .concat(death, more.deeds);
  return {
    campaign: [game.campaign],
    character: [
      'connor',
      'kurgan',
      'methos',
      'adam',
      'tessa',
      'nakano',
      'fitz',
      'kalas',
      'dawson',
      'amanda',
      'hush-twin',
      'hush-ulric',
      'grayson',
      ...['michelle', 'pierson', 'silas', 'silas-2', 'kronos'],
    ],
    place: ['paris', 'quay', 'hush-yard', 'lair', 'abbey-2', 'bordeaux'],
    beheading: deeds,
    deed: deeds,
    chronicle: ['highlander', 'methos', 'hush', 'horseman'],
    entry: [entry.id, hiddenEntry.id],
    diaryEntry,
    report: [report.id, hiddenReport.id],
    duel: [...duel, more.duel],
    storyEvent,
    ...connections,
    revision: [(await game.get('history?limit=1')).items[0].id],
    key: [crypto.randomUUID()],
    invite: [crypto.randomUUID()],
    webhook: [crypto.randomUUID()],
    delivery: [crypto.randomUUID()],
    ruleset: ['narrative'],
  } as Record<string, string[]>;
}
