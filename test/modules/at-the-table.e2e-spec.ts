import { act, definersFor, RULESETS, z, type Ruleset } from '../../src/index.js';
import { expectReadable } from '../domain/rules/support/readable.js';
import type { Json } from '../support/client.js';
import { useService } from '../support/service.js';
import { eventually } from '../support/waiting.js';
import { useReceivers } from '../support/webhook-receiver.js';

const meditate = definersFor().action({
  rule: 'H1',
  summary: 'Sits still.',
  input: z.strictObject({ minutes: z.int().default(1), insight: z.int().optional() }),
  storytellerFields: ['insight'],
  seconds: ({ minutes }) => minutes * 60,
  perform: (scene, { name }) => scene.step('H1', `${name} sits still.`),
});

const monastery: Ruleset = {
  ...RULESETS.find(({ id }) => id === 'narrative')!,
  id: 'monastery',
  actions: { 'sit-still': meditate },
  passTime: () => {},
  atTheTable: {
    rule: 'H1',
    details: z.strictObject({ insight: z.int().optional() }),
    conditionOf: () => ({ down: false, wounds: {}, stance: {} }),
    moves: {
      breathe: {
        summary: 'Sits still.',
        takes: ['insight'],
        perform: (scene, details) => act(scene, meditate, { insight: 1, ...details }),
      },
    },
  },
};

const service = useService({ rulesets: [...RULESETS, monastery] });
const receiver = useReceivers();

const ACTIONS = 'characters/connor/actions';

async function newGame(ruleset: string, sheet: object = {}) {
  const game = await service.admin.newCampaign({ ruleset, present: '1994-05-01' });
  await game.addCharacters({ name: 'Connor', sheetDate: '1994-05-01', sheet }, 'Kane');
  return { game, player: await game.withRole('player', ['connor']) };
}

describe('what the table decides', () => {
  it("is the Storyteller's to state, as the ruleset's description says", async () => {
    const { game, player } = await newGame('gathering');
    const bond = { type: 'bond-sword', sword: 'Claymore', damageBonus: 20 };

    const { status, body } = await player.send('POST', ACTIONS, bond);

    expect([status, body.errors]).toMatchObject([403, [{ pointer: '/damageBonus' }]]);
    expect((await game.send('POST', ACTIONS, bond)).status).toBe(201);
    expect((await player.get('/v1/rulesets/gathering')).actions).toContainEqual(
      expect.objectContaining({ type: 'bond-sword', storytellerFields: ['damageBonus'] }),
    );
  });

  it("is so in a duel's move too, though the rules may fill it in", async () => {
    const { game, player } = await newGame('monastery');
    const { id } = await game.post('duels', { combatants: ['connor', 'kane'] });
    const path = `duels/${id}/moves`;
    const move = { character: 'connor', move: 'breathe' };
    const stated = { ...move, details: { insight: 9 } };

    const { status, body } = await player.send('POST', path, stated);

    expect([status, body.errors]).toMatchObject([403, [{ pointer: '/insight' }]]);
    await player.post(path, move);
    expect((await game.post(path, stated)).exchanges.at(-1).details).toEqual({ insight: 9 });
  });
});

describe('a player who spends time', () => {
  it('cannot spend more than has passed, by any route', async () => {
    const { game, player } = await newGame('gathering');
    const rest = (days: number) => player.send('POST', ACTIONS, { type: 'recover', days });

    expect((await rest(3650)).body).toMatchObject({
      code: 'forbidden',
      detail: expect.stringContaining('Time heals by itself as the Storyteller moves'),
    });
    await game.patch('', { present: '1994-05-04' });
    expect((await rest(4)).status).toBe(403);
    const { status, body: rested } = await rest(3);
    expect([status, (await rest(1)).status]).toEqual([201, 403]);

    const recover = { type: 'recover', days: 3650 };
    const others = [
      await player.send('PATCH', `deeds/${rested.id}`, { days: 3650 }),
      await player.send('PUT', `${ACTIONS}/${rested.id}`, recover),
      await player.send('POST', `${ACTIONS}?dryRun=true`, recover),
      await player.send('POST', 'batch', {
        operations: [{ method: 'POST', path: ACTIONS, body: recover }],
      }),
    ];
    expect(others.map((reply) => reply.status)).toEqual([403, 403, 403, 403]);
    expect((await game.send('POST', ACTIONS, recover)).status).toBe(201);
  });

  it('cannot add brief actions up to an hour, until time passes', async () => {
    const { game, player } = await newGame('monastery');
    const sit = async (minutes: number) =>
      (await player.send('POST', ACTIONS, { type: 'sit-still', minutes })).status;

    expect([await sit(60), await sit(30), await sit(29), await sit(1)]).toEqual([
      403, 201, 201, 403,
    ]);
    await game.patch('', { present: '1994-05-02' });
    expect([await sit(59), await sit(59), await sit(1)]).toEqual([201, 201, 403]);
    await game.post(ACTIONS, { type: 'sit-still', minutes: 60 });
    expect(await sit(1)).toBe(201);
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });
});

describe('a near miss of a known trait', () => {
  const sheet = { abilities: { Melee: 3 }, experience: 20 };
  const refusal = { detail: expect.stringMatching(/"melee"\? .* send insist: true/i) };

  it('buys nothing unless the request insists, also when it amends', async () => {
    const { game, player } = await newGame('quickened', sheet);
    const buy = { type: 'spend-experience', kind: 'ability', name: 'Meele' };

    expect((await player.send('POST', ACTIONS, buy)).body).toMatchObject(refusal);
    const { id } = await player.post(ACTIONS, { ...buy, name: 'melee' });
    expect((await game.send('PATCH', `deeds/${id}`, { name: 'Meele' })).body).toMatchObject(
      refusal,
    );
    await game.patch(`deeds/${id}`, { name: 'Meele', insist: true });
    await player.post(ACTIONS, { ...buy, name: 'Melle', insist: true });

    const { abilities } = (await game.get('characters/connor')).sheet;
    expect(abilities).toEqual({ Melee: 3, Meele: 1, Melle: 1 });
  });

  it('is added by no adjustment that does not insist', async () => {
    const { game } = await newGame('quickened', sheet);
    const path = 'characters/connor/adjustments';
    const adjustment = { reason: 'Practice', add: { abilities: { Meele: 1 } } };

    expect((await game.send('POST', path, adjustment)).body).toMatchObject(refusal);
    const { id } = await game.post(path, { ...adjustment, insist: true });

    const { verdict } = await game.patch(`deeds/${id}`, { reason: 'Long practice' });
    expect(verdict.changes).toMatchObject([{ field: 'abilities.Meele', after: 1 }]);
  });
});

it("stops a gain at the sheet's own limit, and sends the rest to the ether", async () => {
  const { game } = await newGame('narrative', { essence: 1_000_000 });

  const { verdict } = await game.post('beheadings', { victim: 'kane', victor: 'connor' });

  expect(verdict.transfers.at(-1)).toMatchObject({
    to: { account: 'ether' },
    given: { amount: 1 },
  });
  expect(verdict.steps.at(-1).text).toContain('The sheet of Connor goes no further');
  expect((await game.get('characters/connor')).sheet).toEqual({ essence: 1_000_000 });
  expect(await game.get('verify')).toMatchObject({ ok: true });
});

describe('a trait roll', () => {
  const ROLLS = {
    gathering: { traits: ['Dexterity', 'Melee'] },
    dimness: { traits: ['Dexterity', 'Melee'] },
    nightlife: { trait: 'Dexterity' },
    palladium: { trait: 'P.P.' },
    quickened: { traits: ['Dexterity', 'Melee'] },
  };

  it.each(Object.entries(ROLLS))(
    'is made and read by a player, under %s',
    async (ruleset, input) => {
      const { game, player } = await newGame(ruleset);
      const roll = { type: 'roll', ...input };
      expect((await game.get('')).openSheets).toBe(false);

      const { answer, rolls } = await player.post('characters/connor/questions', roll);
      const { id } = await player.post(ACTIONS, roll);

      const result = { success: expect.any(Boolean) };
      expect({ answer, rolls }).toMatchObject({ answer: result, rolls: { roll: {} } });
      const { summary, verdict } = await player.get(`deeds/${id}`);
      expect(summary).toMatch(/^rolls \w/);
      expect(verdict.effects).toContainEqual(expect.objectContaining({ type: 'roll', ...result }));
      expect((await player.get('changes')).items).toContainEqual(
        expect.objectContaining({ type: 'action', id }),
      );
      for (const path of ['characters/kane/actions', 'characters/kane/questions'])
        expect((await player.send('POST', path, roll)).status).toBe(403);
    },
  );

  it('has a title, and a line on Discord for a webhook that asks for actions', async () => {
    const { game } = await newGame('gathering');
    const [asked, usual] = [await receiver(), await receiver()];
    const hook = { role: 'storyteller', format: 'discord' };
    await game.post('webhooks', { ...hook, url: asked.url, types: ['action'] });
    await game.post('webhooks', { ...hook, url: usual.url });

    const roll = {
      type: 'roll',
      ...ROLLS.gathering,
      difficulty: 2,
      seed: 'a',
      notes: 'The ledge.',
    };
    await game.post(ACTIONS, roll);
    await game.post('places', { name: 'Paris' });

    const firstLineAt = async ({ requests }: Json) =>
      (await eventually(() => requests[0])).body.content.split('\n')[0];
    expect([await firstLineAt(asked), await firstLineAt(usual)]).toEqual([
      '🎲 **Connor** rolls Dexterity and Melee (1 May 1994), and succeeds.',
      '📍 Place: **Paris**',
    ]);
    expect((await game.get('search?q=ledge')).items).toMatchObject([
      { title: 'Connor rolls Dexterity and Melee' },
    ]);
    await game.delete('?erase=true');
  });
});

it('says plainly what a character does in an action that has no words of its own', async () => {
  const { player } = await newGame('monastery');

  expect((await player.post(ACTIONS, { type: 'sit-still' })).summary).toBe(
    'takes the action "sit still"',
  );
});

describe.each([
  ['gathering', { days: 3650 }, { type: 'spend-experience', group: 'abilities', trait: 'Meele' }],
  ['quickened', { sunrises: 3650 }, { type: 'spend-experience', kind: 'ability', name: 'Meele' }],
  ['dimness', { days: 3650 }, { type: 'spend-experience', trait: 'Meele', points: 1 }],
  ['nightlife', { days: 3650 }, { type: 'roll', trait: 'Dextrity' }],
  ['palladium', { hours: 3650 }, { type: 'learn-skill', skill: 'Swiming' }],
])('%s', (ruleset, rest, misspelt) => {
  it("refuses a player's long rest and a near miss, and tells a duel's wounds aloud", async () => {
    const { game, player } = await newGame(ruleset);

    expect((await player.send('POST', ACTIONS, { type: 'recover', ...rest })).status).toBe(403);
    expect((await game.send('POST', ACTIONS, misspelt)).body.detail).toMatch(/^Did you mean/);

    const duel = { combatants: ['connor', 'kane'], refereed: true, seed: 'a' };
    await game.post(`duels/${(await game.post('duels', duel)).id}/resolve`);
    const steps = (await game.all('deeds?kind=adjustment')).flatMap(({ verdict }) => verdict.steps);
    expect(steps).not.toEqual([]);
    expectReadable(steps.map(({ text }) => text));
  });
});
