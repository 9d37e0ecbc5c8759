import type { Client } from '../client.js';

/** Adds a revealed entry to Connor's diary and, as a secret, others. Returns the entries' ids. */
export async function addTwinDiaries(
  game: Client,
  { secrets }: { secrets: boolean },
): Promise<string[]> {
  const entry = {
    title: 'Hush',
    body: 'Of [[Kurgan]].',
    date: '1541',
    place: 'paris',
    mentions: ['kurgan'],
    tags: ['old'],
  };
  const write = async (character: string, body: object): Promise<string> =>
    (await game.post(`characters/${character}/diary`, { ...entry, ...body })).id;
  const hidden = secrets ? await write('connor', {}) : crypto.randomUUID();
  if (secrets) await write('methos', { visibility: 'public' });
  return [await write('connor', { title: 'Read aloud', visibility: 'public' }), hidden];
}
