import type { Client, Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

const RULEBOOKS = ['gathering', 'palladium', 'quickened', 'dimness', 'nightlife'];
const PAIR = { combatants: ['duncan', 'kalas'], seed: 'roof' };

async function campaign(ruleset: string, settings: object = {}) {
  const game = await service.admin.newCampaign({ ruleset, present: '1995', ...settings });
  await game.addCharacters('Duncan', 'Kalas');
  return game;
}

const open = async (game: Client, body: object = {}) =>
  `duels/${(await game.post('duels', { ...PAIR, ...body })).id}`;

const resolve = async (game: Client, body: object, input = {}) =>
  game.post(`${await open(game, { refereed: true, ...body })}/resolve`, input);

const refusal = async (client: Client, path: string, body: object = {}) => {
  const { status, body: problem } = await client.send('POST', path, body);
  return [status, problem.code, problem.errors?.[0]?.pointer].filter(Boolean).join(' ');
};

const result = ({ outcome, winner, loser }: Json) => [outcome, winner?.slug, loser?.slug];
const pairOf = ({ winner, loser }: Json) => [winner.slug, loser.slug].sort();

describe.each(RULEBOOKS)('a refereed duel in %s', (ruleset) => {
  it('ends as its stakes say, and never in a death that the timeline forbids', async () => {
    const game = await campaign(ruleset);
    const bloodied = await resolve(game, { stakes: 'first-blood', date: '1950' });
    const yielded = await resolve(game, { stakes: 'yield', date: '1960' });
    const spared = await resolve(game, { date: '1970' }, { spare: true });
    const flashback = await resolve(game, { date: '1900' });
    const last = await resolve(game, {});

    const duels = [bloodied, yielded, spared, flashback, last];
    expect(duels.map(({ outcome }) => outcome).join(' ')).toBe(
      'first-blood yielded spared escaped beheaded',
    );
    expect(duels.map(pairOf)).toEqual(Array(5).fill(PAIR.combatants));
    expect(flashback.warnings).toEqual([expect.stringMatching(/timeline forbids.* of (Du|Ka)/)]);
    expect((await game.all('beheadings')).map(({ victor }) => victor)).toEqual([last.winner]);
    expect(await game.get('verify')).toMatchObject({ ok: true, differences: [] });
  });

  it('is fought by one player against the server, and by a mortal', async () => {
    const game = await campaign(ruleset);
    await game.addCharacters({ name: 'Joe', kind: 'mortal' });
    const player = await game.withRole('player', ['duncan']);
    const mortal = await resolve(game, { combatants: ['joe', 'kalas'], stakes: 'yield' });
    const path = await open(game, { auto: ['kalas'], stakes: 'first-blood', date: '1994' });

    let duel = await player.get(path);
    while (duel.status === 'open') {
      expect(duel.awaiting.map(({ character }: Json) => character.slug)).toEqual(['duncan']);
      const move = duel.awaiting[0].options[0];
      duel = await player.post(`${path}/moves`, { character: 'duncan', move });
    }

    expect(duel).toMatchObject({
      outcome: 'first-blood',
      refereed: true,
      auto: [{ slug: 'kalas' }],
    });
    expect(mortal).toMatchObject({ outcome: 'yielded', breaches: [] });
    expect(mortal.fighters[0].pools).toEqual({});
    expect(await game.get('characters/joe')).toMatchObject({ status: 'alive', sheet: null });
  });
});

describe('who fights', () => {
  it('is the table by default where it was, and as the request says otherwise', async () => {
    const [quickened, gathering] = [await campaign('quickened'), await campaign('gathering')];
    const byTable = await open(gathering, { refereed: false });

    expect(await quickened.get(await open(quickened))).toMatchObject({ refereed: false });
    expect(await refusal(gathering, `${byTable}/resolve`)).toBe('422 invalid-action');
    expect(
      result(await gathering.post(`${byTable}/moves`, { character: 'kalas', move: 'behead' })),
    ).toEqual(['beheaded', 'kalas', 'duncan']);
    const { swordplay, swordplays } = await quickened.get('/v1/rulesets/quickened');
    expect(swordplays).toEqual([expect.objectContaining({ refereed: true }), swordplay]);
  });

  it('is never the server without rules, a refereed duel and the Storyteller', async () => {
    const [narrative, game] = [await campaign('narrative'), await campaign('gathering')];
    await game.addCharacters('Richie', { name: 'Joe', kind: 'mortal' });
    const player = await game.withRole('player', ['duncan', 'richie', 'joe']);
    const opening = (body: object, client = game) => refusal(client, 'duels', { ...PAIR, ...body });

    expect(await opening({ refereed: true }, narrative)).toBe('422 invalid-action /refereed');
    expect(await opening({ auto: ['kalas'] }, narrative)).toBe('422 invalid-action');
    expect(await opening({ auto: ['kalas'], refereed: false })).toBe('422 invalid-action /auto');
    expect(await opening({ auto: ['richie'] })).toBe('422 invalid-action /auto/0');
    const path = await open(game, { auto: ['kalas'] });
    const joining = (body: object) => refusal(player, `${path}/join`, { side: 'duncan', ...body });
    expect(await joining({ character: 'richie', auto: true })).toBe('403 forbidden /auto');
    expect(await joining({ character: 'joe' })).toBe('403 forbidden');
    expect(await player.post(`${path}/resolve`)).toMatchObject({ status: 'ended' });
  });

  it('plays a duel to its end at once if the server plays both', async () => {
    const [game, twin] = [await campaign('gathering'), await campaign('gathering')];
    const moves = ({ exchanges }: Json) => exchanges.map(({ move }: Json) => move);

    const duel = await game.post('duels', { ...PAIR, auto: PAIR.combatants });

    expect(duel).toMatchObject({ outcome: 'beheaded', beheading: { victor: duel.winner } });
    expect(moves(duel)).toEqual(moves(await resolve(twin, {})));
  });
});

describe('a pre-immortal', () => {
  it('duels before the First Death, which the loss of the head would undo', async () => {
    const game = await campaign('gathering');
    await game.addCharacters({ name: 'Connor', kind: 'pre-immortal' });
    await game.post('characters/connor/first-death', { date: '1536' });
    const { sheet } = await game.get('characters/connor');
    const path = await open(game, {
      combatants: ['kalas', 'connor'],
      date: '1535',
      auto: ['kalas'],
    });

    const duel = await game.post(`${path}/moves`, { character: 'connor', move: 'yield' });

    expect(result(duel)).toEqual(['escaped', 'kalas', 'connor']);
    expect(await game.get('characters/connor')).toMatchObject({ kind: 'immortal', sheet });
  });
});

describe('a fighter who yields', () => {
  it("is at the winner's mercy, and cannot break off", async () => {
    const game = await campaign('gathering');
    const player = await game.withRole('player', PAIR.combatants);
    const fightUntil = async (finish: string) => {
      const path = await open(game);
      const [{ character: loser }] = (await game.get(path)).awaiting;
      const yielded = await player.post(`${path}/moves`, { character: loser.slug, move: 'yield' });
      const [{ character: winner, options }] = yielded.awaiting;

      expect(options).toEqual(['behead', 'spare']);
      expect(await refusal(player, `${path}/break-off`, { character: loser.slug })).toBe(
        '403 forbidden',
      );
      const ended = await player.post(`${path}/moves`, { character: winner.slug, move: finish });
      expect(ended).toMatchObject({ winner, loser });
      return ended;
    };

    expect(await fightUntil('spare')).toMatchObject({ outcome: 'spared', beheading: null });
    expect(await fightUntil('behead')).toMatchObject({ outcome: 'beheaded' });
  });

  it('loses at once if the stakes are not the head, which nobody can then take', async () => {
    const game = await campaign('narrative');
    const player = await game.withRole('player', ['duncan']);
    const path = await open(game, { stakes: 'yield' });
    const moving = (client: Client, move: string) =>
      refusal(client, `${path}/moves`, { character: 'duncan', move });

    expect(await moving(game, 'behead')).toBe('409 move-not-awaited');
    expect(await moving(player, 'spare')).toBe('403 forbidden');
    expect(await moving(player, 'yield')).toBe('200');
    expect(result(await game.get(path))).toEqual(['yielded', 'kalas', 'duncan']);
  });
});

describe('a broken Rule', () => {
  const blame = ({ fighters }: Json) =>
    Object.fromEntries(fighters.map(({ character, breaches }: Json) => [character.slug, breaches]));

  it('stays on the duel and its breakers, off holy ground and whoever wins', async () => {
    const game = await campaign('narrative');
    await game.addCharacters('Richie');
    const path = await open(game, { holyGround: true });
    await game.post(`${path}/move-to`, { holyGround: false });
    await game.post(`${path}/join`, { character: 'richie', side: 'duncan' });
    const duel = await game.post(`${path}/moves`, { character: 'kalas', move: 'behead' });

    expect(duel.breaches).toEqual([{ rule: 'holy-ground' }, { rule: 'one-on-one' }]);
    expect(blame(duel)).toEqual({
      ...{ duncan: ['holy-ground'], kalas: ['holy-ground'] },
      richie: ['one-on-one'],
    });
  });

  it('is not broken by a mortal, nor against one', async () => {
    const game = await campaign('narrative', { enforcement: 'strict' });
    await game.addCharacters({ name: 'Joe', kind: 'mortal' });
    const path = await open(game, { combatants: ['duncan', 'joe'], holyGround: true });
    const joining = { character: 'kalas', side: 'joe' };

    expect(await refusal(game, `${path}/join`, joining)).toBe('422 rule-broken');
    const duel = await game.post(`${path}/join`, { ...joining, side: 'duncan' });
    expect(duel.breaches).toEqual([]);
  });
});
