import type { Client } from './client.js';

export const PLAYABLE = ['gathering', 'palladium'];

/** Opens a duel and plays its first moves. */
export async function startDuel(admin: Client, ruleset: string, moves = 3) {
  const game = await admin.newCampaign({ ruleset, public: true, present: '1985' });
  await game.post('places', { name: 'Paris' });
  await game.addCharacters('Connor', 'Kurgan', 'Fasil');
  let duel = await game.post('duels', {
    combatants: ['connor', 'kurgan'],
    place: 'paris',
    seed: 'a',
  });
  const path = `duels/${duel.id}`;
  for (let made = 0; made < moves; made++) {
    const [{ character, options }] = duel.awaiting;
    duel = await game.post(`${path}/moves`, { character: character.slug, move: options[0] });
  }
  expect(duel.status).toBe('open');
  return { game, duel, path };
}

/** Plays the duel to its end, and returns the result that every copy of the duel must reach. */
export async function finish(game: Client, path: string) {
  const { ruleset } = await game.get('');
  const { outcome, exchanges, fighters, beheading } = await (PLAYABLE.includes(ruleset)
    ? game.post(`${path}/resolve`)
    : game.post(`${path}/moves`, { character: 'connor', move: 'behead' }));
  expect(await game.get('verify')).toMatchObject({ ok: true, differences: [] });
  expect(outcome).toBe('beheaded');
  return { exchanges, fighters, victim: beheading.victim };
}
