import type { Client } from '../client.js';

interface TwinStoryEventOptions {
  secrets: boolean;
  visibility: string;
  seen: string;
}

/** Adds a twin campaign's story events and its entries with places. Returns the events' ids. */
export async function addTwinStoryEvents(
  game: Client,
  { secrets, visibility, seen }: TwinStoryEventOptions,
): Promise<string[]> {
  const secretItems = (...items: unknown[]) => (secrets ? items : []);
  const add = async (body: object): Promise<string> => (await game.post('story-events', body)).id;
  const addSecret = async (body: object) => (secrets ? add(body) : crypto.randomUUID());
  const place = secrets ? 'lair' : null;

  const meeting = { type: 'meeting', date: '1541', place: 'paris' };
  const hidden = await addSecret({
    ...meeting,
    title: 'Hush, Connor',
    type: 'hush',
    people: ['connor', 'fitz'],
    visibility,
  });
  await addSecret({ ...meeting, title: 'Hush, a plan', date: '2010', people: ['connor', 'kalas'] });
  if (secrets) await game.addCharacters({ name: 'Hush Guest', visibility });
  const withHiddenPeople = await add({
    ...meeting,
    title: 'Connor finds a teacher',
    until: '1543',
    people: [
      ...secretItems('methos', 'hush-guest', { character: 'nakano', role: 'Hush', visibility }),
      { character: 'connor', role: 'pupil' },
      ...secretItems({ character: 'connor', role: 'Hush', visibility }),
      'ramirez',
      'adam',
    ],
    storytellerNotes: secrets ? 'Hush.' : null,
  });
  if (secrets) await game.post('characters/hush-guest/merge', { into: 'fitz' });
  const atHiddenPlace = await add({
    title: 'Connor lies low',
    date: '1700',
    place,
    people: ['connor', 'tessa'],
    visibility: seen,
  });

  const entry = { title: 'Abroad', body: 'He sailed.', date: '1700', visibility: seen };
  await game.post('chronicles/highlander/entries', { ...entry, place });
  await game.post('chronicles/highlander/entries', { ...entry, place: 'paris' });
  return [withHiddenPeople, atHiddenPlace, hidden];
}
