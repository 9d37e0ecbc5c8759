import { propertiesOf } from '../../src/core/api/fields/property.js';
import { RULESETS } from '../../src/index.js';
import { DeedPatch } from '../../src/modules/deeds/dto/any-deed.dto.js';
import { house } from '../domain/rules/house-rules/house.js';
import type { Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService({ rulesets: [...RULESETS, house] });

const ACTIONS = 'characters/connor/actions';

async function newGame(settings: object = {}) {
  const game = await service.admin.newCampaign({
    ruleset: 'quickened',
    present: '1994',
    ...settings,
  });
  await game.addCharacters(
    {
      name: 'Connor',
      sheet: { quickening: { permanent: 2 }, health: { damage: 6 } },
    },
    { name: 'Kane', sheet: { quickening: { permanent: 4 } } },
  );
  return game;
}

describe('an action', () => {
  it('is a deed, to list, amend and retract', async () => {
    const game = await newGame();
    const temporary = async () => (await game.get('characters/connor')).sheet.quickening.temporary;

    const spent = await game.post(ACTIONS, { type: 'spend', use: 'heal', points: 2, date: '1900' });
    expect(spent).toMatchObject({
      kind: 'action',
      type: 'spend',
      details: { use: 'heal', points: 2 },
    });
    expect(spent.verdict.transfers).toMatchObject([
      { to: { account: 'spent' }, given: { amount: 2 } },
    ]);
    expect((await game.all('deeds?kind=action')).map(({ id }) => id)).toEqual([spent.id]);

    expect((await game.patch(`deeds/${spent.id}`, { points: 1 })).details).toEqual({
      use: 'heal',
      points: 1,
    });
    expect(await temporary()).toBe(1);
    await game.delete(`deeds/${spent.id}`);
    expect(await temporary()).toBe(2);
  });

  it.each([
    [{ type: 'fly' }, '/type', undefined],
    [{ type: 'constructor' }, '/type', undefined],
    [{ type: 'spend', use: 'heal', pionts: 1 }, '/pionts', 'Q3'],
    [{ type: 'spend', use: 'heal', points: '1' }, '/points', 'Q3'],
    [{ type: 'spend', use: 'heal', points: 3 }, '/points', 'Q3'],
    [{ type: 'age', years: 20_001 }, '/years', 'Q4'],
  ])('%j is refused with the field and the rule', async (action, pointer, rule) => {
    const game = await newGame();

    const { status, body } = await game.send('POST', ACTIONS, action);

    expect([status, body.code, body.rule, body.errors[0].pointer]).toEqual([
      422,
      'invalid-action',
      rule,
      pointer,
    ]);
    expect(JSON.stringify(body)).not.toContain('{character:');
    expect((await game.get('deeds')).total).toBe(0);
  });

  it('is refused in plain words for a misspelt type or a missing field', async () => {
    const game = await newGame();
    const detailOf = async (type: string) =>
      (await game.send('POST', ACTIONS, { type })).body.errors[0].detail;

    expect(await detailOf('recovr')).toBe('This ruleset has no "recovr". Did you mean "recover"?');
    expect(await detailOf('gain-experience')).toBe('This field is required.');
  });

  it('takes null for what is left out, but no field twice', async () => {
    const game = await newGame();
    const wound = { type: 'wound', levels: 1 };

    expect((await game.send('POST', ACTIONS, { ...wound, seed: null, rolls: null })).status).toBe(
      201,
    );
    expect(
      (await game.send('POST', ACTIONS, { ...wound, details: { levels: 2 } })).body.errors,
    ).toMatchObject([{ pointer: '/levels' }]);
  });

  it('stands when its past can no longer afford it, with the shortfall from the source', async () => {
    const game = await newGame();
    const kill = await game.post('beheadings', { victim: 'kane', victor: 'connor', date: '1800' });
    await game.post(ACTIONS, { type: 'wound', levels: 5, date: '1900' });
    const spent = await game.post(ACTIONS, { type: 'spend', use: 'heal', points: 5, date: '1900' });

    const { rejudged } = await game.delete(`beheadings/${kill.id}`);

    expect(rejudged.at(-1)).toMatchObject({
      id: spent.id,
      warnings: [expect.stringContaining('Connor has 2')],
    });
    expect((await game.get(`deeds/${spent.id}`)).verdict.transfers).toMatchObject([
      { from: { account: 'source' }, reason: 'shortfall', given: { amount: 3 } },
      { to: { account: 'spent' }, given: { amount: 5 } },
    ]);
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });

  it("counts each century since the sheet's date once", async () => {
    const game = await newGame();
    await game.patch('characters/connor', { sheetDate: '1500' });
    const centuries = async (action: object) =>
      Object.keys((await game.post(ACTIONS, { type: 'age', ...action })).verdict.rolls);

    expect(await centuries({ date: '1750' })).toEqual(['century:1', 'century:2']);
    expect(await centuries({ date: '1800' })).toEqual(['century:3']);
    expect(await centuries({ years: 5000 })).toHaveLength(50);
  });

  it('can end a life, after which the dead cannot act', async () => {
    const game = await newGame();
    await game.patch('characters/connor', { sheet: { memory: 0 } });

    await game.post(ACTIONS, { type: 'vanish', date: '1900' });

    expect(await game.get('characters/connor')).toMatchObject({
      status: 'vanished',
      derived: { fading: true },
    });
    expect(await game.get('characters/connor/holder')).toMatchObject({ account: 'ether' });
    expect((await game.get('game')).remaining.items).toMatchObject([{ slug: 'kane' }]);
    expect((await game.send('POST', ACTIONS, { type: 'heal', date: '1950' })).status).toBe(409);
  });

  it('is recorded in GraphQL, where the sheet has a type of its own', async () => {
    const game = await newGame();

    const { data } = await game.graphql(`mutation ($campaign: String!) {
      recordAction(campaign: $campaign, character: "connor", input: { type: "heal", details: { turns: 2 } }) {
        character { typedSheet { ... on QuickenedSheet { health { damage } backgrounds { name value } } } } } }`);

    expect(data.recordAction.character.typedSheet).toEqual({
      health: { damage: 4 },
      backgrounds: [
        { name: 'resources', value: 3 },
        { name: 'contacts', value: 2 },
      ],
    });
  });
});

describe('a player', () => {
  it('acts with their own character, and reads those actions alone', async () => {
    const game = await newGame();
    const player = await game.withRole('player', ['connor']);
    await game.post('characters/kane/actions', { type: 'wound', levels: 1 });

    const healed = await player.post(ACTIONS, { type: 'heal', turns: 1 });
    await player.post(ACTIONS, { type: 'heal', turns: 1 });

    expect(healed.verdict.changes).toMatchObject([{ field: 'health.damage', before: 6, after: 5 }]);
    for (const query of ['', '&from=1900', '&from=1900&sort=entry'])
      expect(await player.get(`deeds?limit=1${query}`)).toMatchObject({
        items: [{ id: healed.id }],
        total: 2,
      });
    expect((await (await game.withRole('watcher', ['connor'])).get('deeds')).total).toBe(0);
    expect((await player.send('DELETE', `deeds/${healed.id}`)).status).toBe(403);
  });

  it.each([
    ['kane', { type: 'heal' }],
    ['connor', { type: 'gain-experience', points: 5 }],
    ['connor', { type: 'wound', destroyed: true }],
    ['connor', { type: 'heal', date: '1900' }],
    ['connor', { type: 'heal', seed: 'lucky' }],
    ['connor', { type: 'heal', rolls: {} }],
  ])('may not have %s do %j', async (who, action) => {
    const player = await (await newGame()).withRole('player', ['connor']);

    expect((await player.send('POST', `characters/${who}/actions`, action)).status).toBe(403);
  });
});

describe('a question', () => {
  const QUESTIONS = 'characters/connor/questions';

  it('is answered as of a date, and stores nothing', async () => {
    const game = await newGame();
    await game.post(ACTIONS, { type: 'heal', turns: 4 });
    const { total } = await game.get('events');

    const { status, body } = await game.send('POST', QUESTIONS, { type: 'healing' });

    expect([status, body.answer.turns, body.steps[0].rule]).toEqual([200, 2, 'Q7']);
    expect((await game.post(`${QUESTIONS}?asOf=1899`, { type: 'healing' })).answer.turns).toBe(6);
    expect((await game.get('events')).total).toBe(total);
  });

  it('is about the present, whatever is on record after it', async () => {
    const game = await newGame();
    await game.post('beheadings', { victim: 'connor', date: '2000' });

    expect((await game.post(QUESTIONS, { type: 'healing' })).answer.levels).toBe(6);
  });

  it('needs the sheet of everyone whom it names, and them alive', async () => {
    const game = await newGame();
    const player = await game.withRole('player', ['connor']);
    const sense = { type: 'sense', target: 'kane', distanceMeters: 250 };

    expect((await game.post(QUESTIONS, sense)).answer).toMatchObject({ senses: true });
    expect((await player.post(QUESTIONS, { type: 'healing' })).answer.levels).toBe(6);
    expect((await player.send('POST', QUESTIONS, sense)).status).toBe(403);
    expect((await game.send('POST', QUESTIONS, { ...sense, target: 'connor' })).status).toBe(422);
    await game.post('beheadings', { victim: 'kane' });
    expect((await game.send('POST', QUESTIONS, sense)).body.detail).toBe('Kane is not alive then.');
  });
});

describe('without a campaign', () => {
  it('a beheading gets the dice that it would get in one', async () => {
    const game = await newGame();
    const stored = await game.post('beheadings', {
      victim: 'kane',
      victor: 'connor',
      seed: 'same',
    });

    const { status, body } = await game.as().send('POST', '/v1/rulesets/quickened/judge', {
      victor: { name: 'Connor', sheet: { quickening: { permanent: 2 }, health: { damage: 6 } } },
      victim: { name: 'Kane', sheet: { quickening: { permanent: 4 } } },
      seed: 'same',
    });

    expect([status, body.receiver, body.verdict.steps]).toEqual([
      200,
      'connor',
      stored.verdict.steps,
    ]);
    expect(body.characters[1].sheet).toEqual((await game.get('characters/connor')).sheet);
  });

  it.each(RULESETS.map(({ id }) => id))(
    'a random immortal of %s can be entered as it is',
    async (ruleset) => {
      const game = await service.admin.newCampaign({ ruleset, present: '2000' });

      const { sheet } = await game
        .as()
        .post(`/v1/rulesets/${ruleset}/random`, { seed: 'duncan', age: 400 });

      expect(await game.post('characters', { name: 'Duncan', born: '1600', sheet })).toMatchObject({
        sheet,
        findings: [],
      });
    },
  );

  it('C9: a sheet beyond the budget has findings, and is stored all the same', async () => {
    const sheet = { quickening: { permanent: 40 } };

    const { findings } = await service.admin.as().post('/v1/rulesets/quickened/check', { sheet });

    expect(findings).toMatchObject([{ field: 'quickening.permanent' }]);
    expect(await (await newGame()).post('characters', { name: 'Methos', sheet })).toMatchObject({
      sheet,
      findings,
    });
  });
});

it('G14: finds that the Teacher background needs a living teacher', async () => {
  const game = await service.admin.newCampaign({ ruleset: 'gathering', present: '1985' });
  await game.addCharacters('Ramirez');
  await game.post('beheadings', { victim: 'ramirez', date: '1542' });
  const rulesFound = async (sheetDate: string) => {
    const pupil = {
      name: 'Connor',
      sheetDate,
      teachers: ['ramirez'],
      sheet: { backgrounds: { teacher: 2 } },
    };
    return (await game.post('characters', pupil)).findings.map(({ rule }: Json) => rule);
  };

  expect(await rulesFound('1541')).toEqual([]);
  expect(await rulesFound('1985')).toEqual(['G14']);
});

it('plays a house ruleset that was added to the list and nowhere else', async () => {
  const game = await service.admin.newCampaign({ ruleset: 'house', options: { reachMeters: 5 } });
  await game.addCharacters('Connor', 'Kane');

  await game.post('beheadings', {
    victim: 'kane',
    bystanders: [{ character: 'connor', distanceMeters: 5 }],
    rolls: { surge: [4] },
  });
  await game.post(ACTIONS, { type: 'flare', points: 2 });

  const { actions } = await game.get('/v1/rulesets/house');
  expect(actions).toMatchObject([{ type: 'flare', inputSchema: { required: ['points'] } }]);
  expect((await game.post('characters/connor/questions', { type: 'presence' })).answer).toEqual({
    rangeMeters: 80,
  });
  const { data }: Json = await game.graphql(`query ($campaign: String!) {
    character(campaign: $campaign, id: "connor") { typedSheet { ... on HouseSheet { spark } } } }`);
  expect(data.character.typedSheet).toEqual({ spark: 8 });
  expect((await game.send('PATCH', '', { options: { reachMeters: 6 } })).body.code).toBe(
    'options-frozen',
  );
  expect(await game.get('verify')).toMatchObject({ ok: true });
});

it.each(RULESETS)("$id names no input like one of a deed's own fields", (ruleset) => {
  const offers = [...Object.values(ruleset.actions), ...Object.values(ruleset.questions)];
  const fields = offers.flatMap(({ input }) => Object.keys(input.shape));

  // An action's own `insist` is passed on to its input.
  const taken = fields.filter((field) => field !== 'insist' && propertiesOf(DeedPatch).has(field));

  expect(taken).toEqual([]);
});
