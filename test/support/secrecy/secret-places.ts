import type { Client } from '../client.js';
import { TINY_PNG } from '../images.js';

/** Adds a hidden parent, alias and merged place, and the portraits of hidden characters. */
export async function addTwinPlaces(
  game: Client,
  { secrets, visibility }: { secrets: boolean; visibility: string },
) {
  if (secrets) {
    await game.post('places', { name: 'Hush Quarter', parent: 'paris', visibility });
    await game.post('places', { name: 'Hush Yard', description: 'Hush.', latitude: 1, visibility });
    await game.put('characters/methos/portrait', TINY_PNG);
    await game.addCharacters({ name: 'Hush Face', visibility });
    await game.put('characters/hush-face/portrait', TINY_PNG);
    await game.post('characters/hush-face/merge', { into: 'kurgan' });
  }
  await game.put('characters/connor/portrait', TINY_PNG);
  const hiddenAlias = secrets ? [{ name: 'Hush Quay', from: '1500', visibility }] : [];
  const aliases = [{ name: 'Old Quay', to: '1600' }, ...hiddenAlias];
  await game.post('places', { name: 'Quay', parent: 'paris', aliases });
  await game.post('places', { name: 'Barge', parent: secrets ? 'hush-quarter' : null });
  await game.post('places', { name: 'Shed', parent: secrets ? 'hush-yard' : null });
  await game.addCharacters('Xerxes', 'Morgan');
  const beheading = { victor: 'kane', date: '1950', seed: 'places' };
  await game.post('beheadings', { ...beheading, victim: 'xerxes', place: 'barge' });
  await game.post('beheadings', {
    ...beheading,
    victim: 'morgan',
    place: secrets ? 'hush-yard' : null,
  });
  if (secrets) await game.post('places/hush-yard/merge', { into: 'quay' });
}
