import type { Client } from '../client.js';

/** The characters of a twin's player, who knows some secrets through the first. */
export const PLAYED = ['ramirez', 'michelle'];

interface TwinKnowledgeOptions {
  secrets: boolean;
  /** Whether the reader is the player. */
  knows: boolean;
}

/**
 * Adds disguises that only the Storyteller sees through, secrets that other players know, and
 * secrets that the twin's player knows. That player's plain twin has only the last of these.
 */
export async function addTwinKnowledge(game: Client, { secrets, knows }: TwinKnowledgeOptions) {
  const toOthers = { visibility: 'storyteller', knownTo: ['kane'] };
  const disguise = { publicKind: 'mortal', kindVisibility: 'storyteller', knownTo: ['kane'] };
  const disguised = (name: string, kind: string) =>
    secrets ? { name, kind, ...disguise } : { name, kind: 'mortal' };
  await game.addCharacters(disguised('Michelle', 'pre-immortal'), disguised('Pierson', 'immortal'));
  await game.addCharacters('Cassandra');
  await game.post('chronicles', { title: 'Witch', subject: 'cassandra', watchers: ['pierson'] });
  await game.post('chronicles/witch/entries', {
    ...{ title: 'Seen', body: 'In Donan.', author: 'pierson', visibility: 'public' },
    ...(secrets && { knownTo: ['ramirez', 'kane'] }),
  });
  if (secrets) {
    await game.post('characters/pierson/first-death', { date: '1000' });
    await game.post('duels', { combatants: ['pierson', 'cassandra'], date: '1400' });
    await game.addCharacters({ name: 'Silas', ...toOthers });
    await game.post('places', { name: 'Bordeaux', ...toOthers });
  }
  if (!secrets && !knows) return;

  const known = { visibility: 'storyteller', knownTo: ['ramirez', ...(secrets ? ['kane'] : [])] };
  const aliases = [{ name: 'War', ...known }, ...(secrets ? [{ name: 'Hush', ...toOthers }] : [])];
  await game.addCharacters({ name: 'Silas', aliases, ...known }, { name: 'Caspian', ...known });
  await game.addCharacters({
    ...known,
    ...(secrets ? { name: 'Kronos', publicKind: 'mortal' } : { name: 'Kronos', kind: 'mortal' }),
  });
  await game.post('places', { name: 'Bordeaux', ...known });
  const silas = secrets ? 'silas-2' : 'silas';
  await game.post('beheadings', {
    victim: 'caspian',
    victor: silas,
    date: '1996',
    seed: 'c',
    ...known,
  });
  await game.post('chronicles', { title: 'Horseman', subject: silas });
  await game.post('chronicles/horseman/entries', { title: 'Rides', body: 'Again.', ...known });
}
