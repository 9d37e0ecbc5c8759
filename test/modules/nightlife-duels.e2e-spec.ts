import { useService } from '../support/service.js';

const service = useService();

it('lands what a nightlife duel at the table did, and keeps a hidden bystander out of the storm', async () => {
  const game = await service.admin.newCampaign({
    ruleset: 'nightlife',
    present: '1995',
    openSheets: true,
  });
  await game.addCharacters(
    { name: 'Ann', sheet: { bondedWeapon: 'sword', quickening: { max: 60 } } },
    ...['Bob', 'Cat', { name: 'Methos', visibility: 'storyteller' }],
  );
  const player = await game.withRole('player', ['ann']);
  const path = `duels/${(await game.post('duels', { combatants: ['ann', 'bob'] })).id}`;
  const move = (character: string, name: string, more: object = {}) =>
    game.send('POST', `${path}/moves`, { character, move: name, ...more });
  const modified = { character: 'ann', move: 'roll', details: { modifier: 50 } };

  expect((await player.send('POST', `${path}/moves`, modified)).body).toMatchObject({
    status: 'open',
  });
  await move('ann', 'use-power');
  await move('bob', 'use-ranged-weapon');
  await game.post(`${path}/move-to`, { holyGround: true });
  await move('ann', 'will-check', { rolls: { 'will:ann': [21] } });
  expect((await move('ann', 'behead')).body.code).toBe('move-not-awaited');
  await game.post(`${path}/move-to`, { holyGround: false });
  await move('ann', 'next-round');
  await move('ann', 'use-power');
  await move('bob', 'wound', { details: { points: 9, limb: 'hand' } });
  expect((await move('ann', 'behead')).body.outcome).toBe('beheaded');
  expect((await game.get('characters/ann')).sheet).toMatchObject({
    activePowers: [{ raises: 'to-hit', bonus: 5, turns: 6 }],
    injuries: { lostLimbs: [{ name: 'hand' }] },
    quickening: { current: 60 - 5 - 5 + 6 },
  });

  const kill = {
    victor: 'ann',
    victim: 'cat',
    date: '1995-12-31T23:59:59',
    bystanders: [{ character: 'methos' }],
  };
  const { id, verdict } = await game.post('beheadings', kill);
  expect(verdict.rolls).toHaveProperty(['storm-save:methos']);
  expect(JSON.stringify(await player.get(`beheadings/${id}`))).not.toMatch(/methos/i);
  expect(await game.get('verify')).toMatchObject({ ok: true, differences: [] });
});
