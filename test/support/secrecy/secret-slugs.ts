import type { Client } from '../client.js';

interface TwinSlugOptions {
  secrets: boolean;
  visibility: string;
  seen: string;
}

/** Adds records whose hidden namesakes came first, and a character who is renamed and revealed. */
export async function addTwinSlugs(game: Client, { secrets, visibility, seen }: TwinSlugOptions) {
  if (secrets) {
    await game.post('characters', { name: 'Grayson', visibility });
    await game.post('places', { name: 'Abbey', visibility });
    await game.post('chronicles', { title: 'Grayson', subject: 'grayson' });
  }
  const { id: grayson } = await game.post('characters', { name: 'Grayson' });
  const { id: place } = await game.post('places', { name: 'Abbey' });
  const chronicle = await game.post('chronicles', { title: 'Grayson', subject: grayson });

  const revealed = { name: 'The Masked Man', visibility: seen };
  const { id: masked } = await game.post('characters', {
    ...(secrets ? { name: 'Hush Ulric', visibility } : revealed),
    teachers: [grayson],
  });
  const title = secrets ? 'Hush Ulric' : 'Masks';
  const own = await game.post('chronicles', { title, subject: masked, watchers: [grayson] });
  await game.post('beheadings', {
    victim: masked,
    victor: grayson,
    place,
    date: '1993',
    seed: 'm',
  });
  const entry = {
    title: 'Grayson',
    body: 'He won.',
    author: grayson,
    mentions: [masked],
  };
  await game.post(`chronicles/${chronicle.id}/entries`, { ...entry, visibility: seen });
  if (!secrets) return;
  await game.patch(`chronicles/${own.id}`, { title: 'Masks' });
  await game.patch(`characters/${masked}`, revealed);
}
