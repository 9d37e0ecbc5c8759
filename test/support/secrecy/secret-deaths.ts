import type { Client } from '../client.js';

interface TwinDeathOptions {
  secrets: boolean;
  visibility: string;
}

/** Adds a twin campaign's hidden killer and hidden deaths. Returns the id of the visible death. */
export async function addTwinDeaths(game: Client, { secrets, visibility }: TwinDeathOptions) {
  if (secrets) await game.addCharacters({ name: 'Hush Poisoner', born: '1500', visibility });
  const hiddenDeath = (date: string) => secrets && { died: { date, cause: 'Hush', visibility } };
  await game.addCharacters(
    { name: 'Borgia', kind: 'mortal', born: '1520' },
    { name: 'Long Gone', kind: 'mortal', born: '1520', ...hiddenDeath('1590') },
    { name: 'Foundling', kind: 'mortal', ...hiddenDeath('1900') },
  );
  const killer = secrets ? 'hush-poisoner' : null;
  const facts = { date: '1560', cause: 'Poison', killer, seed: 'any' };
  return (await game.post('characters/borgia/death', facts)).id as string;
}
