import type { Client } from '../client.js';

interface TwinRelationshipOptions {
  secrets: boolean;
  visibility: string;
  seen: string;
}

/** Adds a twin campaign's relationships and groups. Returns their ids and slugs for paths. */
export async function addTwinRelationships(
  game: Client,
  { secrets, visibility, seen }: TwinRelationshipOptions,
) {
  const secretItems = (...items: unknown[]) => (secrets ? items : []);
  const relate = async (character: string, type: string, other: string, more = {}) =>
    (await game.post('relationships', { character, type, other, ...more })).id as string;
  const relateInSecret = async (...request: Parameters<typeof relate>) =>
    secrets ? relate(...request) : crypto.randomUUID();

  if (secrets) await game.addCharacters({ name: 'Hush Cousin', visibility });
  const hidden = await relateInSecret('connor', 'hush', 'dawson', { visibility });
  const withHidden = await relateInSecret('methos', 'friend', 'connor');
  await relateInSecret('amanda', 'lover', 'methos');
  await relateInSecret('hush-cousin', 'cousin', 'connor');
  const open = await relate('connor', 'friend', 'fitz', { from: '1540s', visibility: seen });
  await relate('nakano', 'father', 'connor');

  if (secrets) {
    await game.post('groups', { name: 'Hush Circle', members: ['connor'], visibility });
    await game.post('groups', { name: 'Clan', members: ['kurgan'], visibility });
  }
  const clan = await game.post('groups', {
    name: 'Clan',
    members: [
      ...secretItems('methos', 'hush-cousin', { character: 'nakano', role: 'Hush', visibility }),
      ...secretItems({ character: 'connor', role: 'Hush', from: '1700', visibility }),
      { character: 'connor', role: 'Warrior', to: '1542' },
      { character: 'adam', visibility: seen },
    ],
    storytellerNotes: secrets ? 'Hush.' : null,
  });
  if (secrets) await game.post('characters/hush-cousin/merge', { into: 'kalas' });
  return { relationship: [open, hidden, withHidden], group: [clan.id, 'hush-circle'] };
}
