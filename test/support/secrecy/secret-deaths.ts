import type { Client } from '../client.js';

interface TwinDeathOptions {
  secrets: boolean;
  visibility: string;
}

/** Adds a twin campaign's hidden killers, hidden deaths and seeming mortals. Returns the id of the visible death. */
export async function addTwinDeaths(game: Client, { secrets, visibility }: TwinDeathOptions) {
  if (secrets) await game.addCharacters({ name: 'Hush Poisoner', born: '1500', visibility });
  const hiddenDeath = (date: string) => secrets && { died: { date, cause: 'Hush', visibility } };
  await game.addCharacters(
    { name: 'Borgia', kind: 'mortal', born: '1520' },
    { name: 'Long Gone', kind: 'mortal', born: '1520', ...hiddenDeath('1590') },
    { name: 'Foundling', kind: 'mortal', ...hiddenDeath('1900') },
  );
  const disguise = { publicKind: 'mortal', kindVisibility: 'storyteller' };
  const seemingMortal = { born: '1520', ...(secrets ? disguise : { kind: 'mortal' }) };
  const died = { date: '1580', cause: 'Fire', place: 'paris', seed: 'any', override: secrets };
  await game.addCharacters(
    { name: 'Ageless', ...seemingMortal },
    { name: 'Burnt', ...seemingMortal, died },
  );

  const noted = {
    cause: 'Hush',
    notes: 'Hush, [[Connor]].',
    tags: ['old'],
    fields: { Episode: 1 },
  };
  const byKane = secrets && { killer: 'kane', victorVisibility: visibility, ...noted };
  const stabbed = { date: '1570', seed: 'any', ...byKane };
  await game.addCharacters({ name: 'Cesare', kind: 'mortal', died: stabbed });
  const byHidden = secrets && { killer: 'hush-poisoner', ...noted };
  const facts = { date: '1560', seed: 'any', ...byHidden };
  return (await game.post('characters/borgia/death', facts)).id as string;
}
