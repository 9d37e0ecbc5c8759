import type { Client } from '../client.js';

interface TwinDuelOptions {
  secrets: boolean;
  visibility: string;
  /** Whether the reader takes Adam for a mortal. */
  believesDisguise: boolean;
}

/** Adds a twin campaign's duels, and returns their ids. */
export async function addTwinDuels(
  game: Client,
  { secrets, visibility, believesDisguise: fooled }: TwinDuelOptions,
) {
  const place = secrets ? 'lair' : null;
  const fight = async (combatants: string[], date: string, more: object = {}) => {
    const { id, awaiting } = await game.post('duels', {
      combatants,
      date,
      seed: date,
      tags: ['Connor'],
      ...more,
    });
    const [{ character, options }] = awaiting;
    await game.post(`duels/${id}/moves`, { character: character.slug, move: options[0] });
    return id as string;
  };
  const spar = async (combatants: string[], date: string) => {
    const id = await fight(combatants, date);
    await game.post(`duels/${id}/break-off`);
    return id;
  };
  const none = () => crypto.randomUUID();

  await game.addCharacters('Ivan');
  const atHiddenPlace = await fight(['kane', 'ivan'], '1950', { place });
  await game.post(`duels/${atHiddenPlace}/moves`, { character: 'kane', move: 'behead' });
  const ofHiddenFighter = secrets ? await spar(['methos', 'kane'], '1650') : none();
  const ofDisguised = secrets || !fooled ? await spar(['adam', 'kane'], '1960') : none();
  const hidden = secrets ? await fight(['connor', 'kane'], '1995', { visibility }) : none();
  const open = await fight(['ramirez', 'kurgan'], '1530', { place: 'paris' });
  await game.post(`duels/${open}/move-to`, { place });
  await game.addCharacters('Olga');
  const challenger = await game.withRole('player', ['olga']);
  await challenger.post('duels', { combatants: ['olga', 'adam'], place: 'paris' });
  return [open, atHiddenPlace, ofHiddenFighter, ofDisguised, hidden];
}
