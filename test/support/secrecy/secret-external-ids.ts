import type { Client } from '../client.js';

const IDS = ['shared', 'hush-own', 'hush-merged'];

export const EXTERNAL_NAME_QUESTIONS = IDS.flatMap((id) => [
  ...['characters', 'deeds', 'reports'].map((list) => `${list}/ext:tracker:${id}`),
  `deeds?character=ext:tracker:${id}`,
]);

/** Adds external ids that a hidden record shares, has alone, took into a merge, or has with a hidden victor. */
export async function addTwinExternalIds(
  game: Client,
  { secrets, visibility }: { secrets: boolean; visibility: string },
) {
  const withId = (tracker: string) => ({ externalIds: { tracker } });
  await game.addCharacters({ name: 'Ceirdwyn', ...withId('shared') }, 'Callum');
  if (secrets) {
    await game.addCharacters(
      ...IDS.map((id) => ({ name: `Hush ${id}`, visibility, ...withId(id) })),
    );
    await game.post('characters/ext:tracker:hush-merged/merge', { into: 'ceirdwyn' });
  }
  const victor = secrets
    ? { victor: 'ceirdwyn', victorVisibility: visibility, ...withId('hush-own') }
    : { victorUnknown: true };
  await game.post('reports', { victim: 'callum', visibility: 'public', ...victor });
  await game.post('beheadings', { victim: 'callum', date: '1995', seed: 'c', ...victor });
}
