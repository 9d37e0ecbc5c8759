import type { Client } from './client.js';

/** A campaign with at least one row in every table, and the ids that paths need. */
export async function newWorld(admin: Client, settings: object = {}) {
  const game = await admin.newCampaign({ ruleset: 'quickened', present: '1990', ...settings });
  await game.post('places', { name: 'Glenfinnan', tags: ['home'] });
  await game.post('places', { name: 'Chapel', holyGround: true });
  await game.cast(
    'Ramirez',
    'Kurgan',
    'Kastagir',
    'Fasil',
    { name: 'Richie', kind: 'pre-immortal' },
    {
      name: 'Connor',
      born: '1518',
      firstDeath: { date: '1536', place: 'glenfinnan' },
      aliases: ['Russell Nash'],
      teachers: ['ramirez'],
    },
  );
  const flashback = { victim: 'ramirez', victor: 'kurgan', date: '1541', place: 'glenfinnan' };
  const beheading = await game.post('beheadings', flashback);
  await game.post('beheadings', { victim: 'kurgan', victor: 'connor', date: '1985' });
  await game.patch(`beheadings/${beheading.id}`, { date: '1542' });
  const key = await game.post('keys', { name: 'Player', role: 'player', characters: ['connor'] });
  const ids: Record<string, string> = {
    campaign: game.campaign,
    character: 'connor',
    place: 'chapel',
    beheading: beheading.id,
    deed: beheading.id,
    key: key.id,
    ruleset: 'quickened',
  };
  return { game, ids };
}
