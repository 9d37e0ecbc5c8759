import type { Client } from '../client.js';

/** Adds a continuity problem that everyone sees, and problems and searchable texts that are secret. */
export async function addTwinContinuity(
  game: Client,
  { secrets, visibility }: { secrets: boolean; visibility: string },
): Promise<void> {
  const secretItems = (...items: unknown[]) => (secrets ? items : []);
  await game.addCharacters({
    name: 'Latecomer',
    kind: 'mortal',
    born: '1900',
    aliases: [
      { name: 'Too Early', from: '1800' },
      ...secretItems(
        { name: 'Hush Early', from: '1800', visibility },
        { name: 'Tessa', visibility },
      ),
    ],
    ...(secrets && { died: { date: '1950', cause: 'Hush', visibility } }),
  });
  if (secrets) await game.addCharacters({ name: 'Latecomers', born: '1900', visibility });
  await game.post('story-events', {
    title: 'A late supper',
    date: '1960',
    people: ['latecomer', ...secretItems({ character: 'latecomers', role: 'Hush' })],
  });
}
