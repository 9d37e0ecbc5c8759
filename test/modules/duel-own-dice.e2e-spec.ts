import { forkOf } from '../support/forks.js';
import { useService } from '../support/service.js';

const service = useService();

const combatants = ['connor', 'kurgan'];

/** Connor's player has made a move against the server's Kurgan, and is asked for a roll. */
async function reachRoll() {
  const game = await service.admin.newCampaign({ ruleset: 'gathering', public: true });
  await game.addCharacters('Connor', 'Kurgan');
  const player = await game.withRole('player', ['connor']);
  const terms = { combatants, auto: ['kurgan'], ownDice: ['connor'], seed: 'a' };
  let duel = await game.post('duels', terms);
  const path = `duels/${duel.id}`;
  while (!duel.awaitedRoll) duel = await player.post(`${path}/moves`, toMove(duel));
  return { game, player, duel, path };
}

async function refusal(client, method: string, path: string, body: object) {
  const { status, body: problem } = await client.send(method, path, body);
  return `${status} ${problem.code}`;
}

function toMove({ awaiting: [{ options }] }) {
  return { character: 'connor', move: options.includes('slash') ? 'slash' : options[0] };
}

it('stops a move for each roll of a player, even within the move of a foe', async () => {
  const { game, player, path, ...start } = await reachRoll();
  let { duel } = start;
  const titles = new Set();
  for (let writes = 0; writes < 40 && duel.status === 'open'; writes++) {
    const { title, count } = duel.awaitedRoll ?? {};
    titles.add(title);
    duel = await (title
      ? player.post(`${path}/rolls`, { faces: Array(count).fill(9) })
      : player.post(`${path}/moves`, toMove(duel)));
  }
  expect([...titles]).toEqual(expect.arrayContaining(['Attack', 'Damage', 'Initiative']));
  const rolls = duel.exchanges.slice(1).flatMap(({ rolls }) => Object.values(rolls));
  expect(new Set(rolls.flatMap(({ faces }) => faces))).toEqual(new Set([9]));
  expect(await game.get('verify')).toMatchObject({ ok: true, differences: [] });
});

it('gives the dice of the seed to a player who leaves every roll to the server', async () => {
  const { game, player, path, duel: asked } = await reachRoll();
  await player.post(`${path}/rolls`);
  const finished = await player.post(`${path}/resolve`);
  expect(finished).toMatchObject({ status: 'ended', awaitedRoll: null, ownDice: [] });

  const twin = await service.admin.newCampaign({ ruleset: 'gathering' });
  await twin.addCharacters('Connor', 'Kurgan');
  const { id } = await twin.post('duels', { combatants, seed: 'a' });
  const { exchanges } = await game.get(path);
  let plain;
  for (const { character, move, details } of exchanges.slice(1, asked.exchanges.length + 1))
    plain = await twin.post(`duels/${id}/moves`, { character: character.slug, move, details });
  expect(plain.exchanges.at(-1).rolls).toEqual(exchanges[asked.exchanges.length].rolls);
});

it('holds a player to the move, and takes the roll once and only from them', async () => {
  const { game, player, duel, path } = await reachRoll();
  const foe = await game.withRole('player', ['kurgan']);
  const { count, number } = duel.awaitedRoll;
  const roll = { exchange: duel.exchanges.length + 1, number, faces: Array(count).fill(2) };

  expect(duel.awaiting).toEqual([]);
  expect((await foe.get(path)).awaitedRoll).toMatchObject({ title: null, count: null });
  expect([
    await refusal(player, 'POST', `${path}/moves`, { character: 'connor', move: 'yield' }),
    await refusal(player, 'POST', `${path}/break-off`, {}),
    await refusal(player, 'POST', `${path}/rolls`, { faces: Array(count).fill(11) }),
    await refusal(player, 'PATCH', path, { ownDice: [] }),
    await refusal(foe, 'POST', `${path}/rolls`, roll),
  ]).toEqual([
    '409 move-not-awaited',
    '409 move-not-awaited',
    '422 invalid-rolls',
    '403 forbidden',
    '403 forbidden',
  ]);

  await player.post(`${path}/rolls`, roll);
  expect(await refusal(player, 'POST', `${path}/rolls`, roll)).toBe('409 move-not-awaited');
});

it('lets the Storyteller undo a roll, change who rolls, and break off', async () => {
  const { game, duel, path } = await reachRoll();
  await game.post(`${path}/rolls`);
  const [latest] = (await game.get('history?limit=1')).items;
  await game.post(`history/${latest.id}/undo`);
  expect((await game.get(path)).awaitedRoll).toEqual(duel.awaitedRoll);

  expect((await game.patch(path, { ownDice: ['kurgan'] })).ownDice).toMatchObject([
    { slug: 'kurgan' },
  ]);
  expect(await game.post(`${path}/break-off`)).toMatchObject({
    outcome: 'broken-off',
    awaitedRoll: null,
  });
  expect(await game.get('verify')).toMatchObject({ ok: true, differences: [] });
});

it('carries a move that waits for a roll into an archive and a fork', async () => {
  const { game, duel, path } = await reachRoll();
  const restored = await service.admin.newCampaign();
  await restored.post('import', await game.get('export'));
  const { fork } = await forkOf(game);

  const faces = Array(duel.awaitedRoll.count).fill(7);
  const { story, awaitedRoll } = await game.post(`${path}/rolls`, { faces });
  for (const copy of [restored, fork]) {
    expect(await copy.post(`${path}/rolls`, { faces })).toMatchObject({ story, awaitedRoll });
    expect(await copy.get('verify')).toMatchObject({ ok: true });
  }
});

it('tells a roll and a change of who rolls in the history', async () => {
  const { game, player, path } = await reachRoll();
  await player.post(`${path}/rolls`);
  await game.patch(path, { ownDice: [] });
  const [patch, roll, move] = (await game.get('history?limit=3')).items;
  expect(patch.summary).toMatch(/^Changed the real dice of the duel/);
  for (const { summary } of [roll, move]) expect(summary).toMatch(/^Continued the duel/);
});

describe("with the Storyteller's faces for a later roll", () => {
  /** Connor slashes at a resting Kurgan, and by the seed's dice he would miss. */
  async function stateRolls(rolls: object) {
    const game = await service.admin.newCampaign({ ruleset: 'gathering' });
    await game.addCharacters('Connor', 'Kurgan');
    const { id } = await game.post('duels', { combatants, ownDice: ['connor'], seed: 'a' });
    const path = `duels/${id}`;
    await game.post(`${path}/moves`, { character: 'connor', move: 'slash', dice: 5 });
    const reply = await game.send('POST', `${path}/moves`, {
      character: 'kurgan',
      move: 'rest',
      rolls,
    });
    return { game, path, reply };
  }

  it('refuses faces that do not fit before it asks for a die', async () => {
    const { game, path, reply } = await stateRolls({ 'initiative:kurgan': [11] });
    expect(reply.body.code).toBe('invalid-rolls');
    expect((await game.get(path)).awaitedRoll).toBeNull();
  });

  it('fills up faces that turn out too few, so that the duel goes on', async () => {
    const { game, path, reply } = await stateRolls({ 'soak:kurgan': [1] });
    let duel = reply.body;
    while (duel.awaitedRoll)
      duel = await game.post(`${path}/rolls`, { faces: Array(duel.awaitedRoll.count).fill(6) });
    const { faces } = duel.exchanges.at(-1).rolls['soak:kurgan'];
    expect([faces[0], faces.length]).toEqual([1, 3]);
  });
});
