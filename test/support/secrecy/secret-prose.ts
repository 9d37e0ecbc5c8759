import type { Client } from '../client.js';

interface TwinProseOptions {
  secrets: boolean;
  visibility: string;
}

/** Adds texts of each kind with passages, and with links to hidden records and by a hidden alias. */
export async function addTwinProse(game: Client, { secrets, visibility }: TwinProseOptions) {
  const text = secrets
    ? '%%Hush.%% [[Connor]] met [[Methos|a man]] %%and [[Kurgan]]%% in [[Lair|a cave]], as [[Hush Connor|Nash]].\n\n%%Hush, Connor'
    : '[[Connor]] met a man in a cave, as Nash.';
  const notes = secrets && { storytellerNotes: '[[Kurgan]]' };
  const dated = { date: '1996', visibility: 'public' };
  await game.addCharacters({ name: 'Gregor', biography: text, ...notes }, 'Felice');
  await game.post('places', { name: 'Cave', ...(secrets && { description: '%%[[Paris]]%%' }) });
  await game.post('groups', { name: 'Cavers', description: text, ...notes });
  await game.post('story-events', { title: 'Caving', people: [], body: text, ...dated });
  await game.post('relationships', {
    character: 'gregor',
    other: 'felice',
    type: 'friend',
    notes: text,
  });
  await game.post('reports', { victim: 'gregor', victor: 'felice', notes: text, ...dated });
  const entries = 'chronicles/highlander/entries';
  const entry = await game.post(entries, { title: 'Caving', body: text, ...dated });
  if (secrets) {
    await game.patch(`${entries}/${entry.id}`, { body: `${entry.body}, again.` });
    await game.post('places', { name: 'Hush Cave', description: '[[Connor]]', visibility });
  }

  const victor = secrets
    ? { victor: 'felice', victorVisibility: visibility, notes: 'For [[Connor]].' }
    : { victorUnknown: true };
  await game.post('reports', { victim: 'gregor', ...dated, ...victor });
  await game.post('beheadings', { victim: 'gregor', seed: 'g', ...dated, ...victor });
}
