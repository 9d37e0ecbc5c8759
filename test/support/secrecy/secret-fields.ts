import type { Client } from '../client.js';

/** The `field.<name>` filters that the sweep tries on every list. */
export const FIELD_FILTERS = [{ 'field.Weakness': 'hush' }, { 'field.Episode': '1' }];

const OPEN = { tags: ['Old'], sources: ['A ballad'], fields: { Episode: 1 } };

/** Adds one annotated record of each kind, with a secret field, and a hidden victor's annotations. */
export async function addTwinFields(
  game: Client,
  { secrets, visibility }: { secrets: boolean; visibility: string },
) {
  if (secrets) await game.patch('', { secretFields: ['weakness'] });
  const noted = { ...OPEN, fields: { ...(secrets && { Weakness: 'hush' }), ...OPEN.fields } };
  const shown = { ...noted, visibility: 'public' };
  await game.addCharacters({ name: 'Ottavio', ...noted }, 'Benedek', 'Grimaldi');
  await game.post('characters/ottavio/first-death', { date: '1200', seed: 'o', ...noted });
  await game.post('places', { name: 'Barge', ...noted });
  await game.post('chronicles', { title: 'Ottavio', subject: 'ottavio', ...noted });
  const entry = await game.post('chronicles/ottavio/entries', { title: 'Gas', body: '', ...shown });
  // A change to a secret field alone makes no version.
  if (secrets)
    await game.patch(`chronicles/ottavio/entries/${entry.id}`, { fields: { Weakness: 'Hush' } });
  await game.post('reports', { victim: 'ottavio', victor: 'grimaldi', ...shown });
  await game.post('duels', {
    combatants: ['ottavio', 'grimaldi'],
    date: '1990',
    seed: 'x',
    ...noted,
  });

  const victor = secrets
    ? { victor: 'grimaldi', victorVisibility: visibility, ...noted }
    : { victorUnknown: true };
  await game.post('reports', { victim: 'benedek', visibility: 'public', ...victor });
  await game.post('beheadings', { victim: 'benedek', date: '1995', seed: 'd', ...victor });
}
