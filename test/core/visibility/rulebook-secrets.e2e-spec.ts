import { rulesets } from '../../../src/index.js';
import type { Client, Json } from '../../support/client.js';
import { importLines } from '../../support/importing.js';
import { useService } from '../../support/service.js';

const { dimness, palladium } = rulesets;
/** A ruleset whose Games hold three immortals, so that a test can fill a Game. */
const smallGames = { ...dimness, id: 'small-games', games: { ...dimness.games!, capacity: 3 } };

/** A house rule by which nobody dies on holy ground, and the victor forfeits all. */
const sparing: typeof palladium = {
  ...palladium,
  id: 'sparing',
  beheading: {
    ...palladium.beheading,
    holyGround(scene, { striker, victim }) {
      scene.ledger.drain(striker, victim, 'holy-ground');
      return 'settled';
    },
  },
};

const service = useService({
  rulesets: [dimness, smallGames, sparing, palladium, rulesets.gathering],
});

const newGame = (ruleset: string) =>
  service.admin.newCampaign({ ruleset, present: '2000', openSheets: true });
const withGift = (name: string, gift: string, game?: number) => ({
  name,
  sheet: { gifts: [{ name: gift, level: 1, primary: true }], game },
});
const sheetOf = async (game: Client, who: string) => (await game.get(`characters/${who}`)).sheet;
const giftsOf = async (game: Client, who: string) =>
  Object.fromEntries(
    (await sheetOf(game, who)).gifts.map(({ name, level }: Json) => [name, level]),
  );

/** Everything that a reader can fetch about a deed and its victor, as text. */
async function readBy(reader: Client, deed: string, victor: string) {
  const paths = [
    `deeds/${deed}`,
    'beheadings',
    `characters/${victor}`,
    `transfers?character=${victor}`,
  ];
  return JSON.stringify(await Promise.all(paths.map((path) => reader.get(path))));
}

describe('what a rulebook keeps from the player', () => {
  it('D3, D4, D11: absorbed skills, sleeping gifts and the Game', async () => {
    const game = await newGame('dimness');
    await game.addCharacters(withGift('John', 'Flight'), {
      name: 'Foe',
      sheet: { gifts: [{ name: 'Illusion', level: 3, primary: true }], backgrounds: { age: 2 } },
    });
    const player = await game.withRole('player', ['john']);

    const { id, seed } = await game.post('beheadings', { victim: 'foe', victor: 'john' });

    const whole = await readBy(game, id, 'john');
    const seen = await readBy(player, id, 'john');
    for (const secret of ['Illusion', 'absorbed', '"game"', '"D3"', seed]) {
      expect([secret, whole.includes(secret), seen.includes(secret)]).toEqual([
        secret,
        true,
        false,
      ]);
    }
    expect((await player.get(`deeds/${id}`)).verdict.steps).toContainEqual(
      expect.objectContaining({ rule: 'D2' }),
    );
  });

  it('D4, D11: an unknown gift and the Game, in a refereed duel and its odds', async () => {
    const readAfterDuel = async (sheet: object) => {
      const game = await newGame('dimness');
      await game.addCharacters({ name: 'John', sheet }, 'Foe');
      const player = await game.withRole('player', ['john']);
      const odds = await player.get('odds?a=john&b=foe&seed=a&trials=50');
      const combatants = ['john', 'foe'];
      const fought = { combatants, auto: combatants, stakes: 'yield', seed: 'roof' };
      const { id } = await game.post('duels', fought);
      const { exchanges, fighters } = await player.get(`duels/${id}`);
      return JSON.stringify([odds, exchanges, fighters]).replace(/[\da-f-]{36}/g, 'id');
    };
    const gifts = [{ name: 'Grace', level: 9, boosts: ['melee'], known: false }];

    expect(await readAfterDuel({ gifts, game: 7 })).toBe(await readAfterDuel({ gifts: [] }));
  });

  it('D6: a hidden bystander whom the storm wounds', async () => {
    const game = await newGame('dimness');
    const foe = { name: 'Foe', sheet: { quickening: { rating: 2 } } };
    await game.addCharacters('John', foe, { name: 'Lurker', visibility: 'storyteller' });

    const { id } = await game.post('beheadings', {
      ...{ victim: 'foe', victor: 'john', rolls: { 'storm:lurker': [6, 6] } },
      bystanders: [{ character: 'lurker', distanceMeters: 2 }],
    });

    expect((await sheetOf(game, 'lurker')).health).toMatchObject({ damage: 2 });
    const seen = await readBy(await game.withRole('player', ['john']), id, 'john');
    expect(seen).not.toMatch(/lurker|storm:|"wound"|loses/i);
  });

  it.each([10, 60, 70, 85, 93, 99])('P6: the table, and its roll of %i', async (mishap) => {
    const game = await newGame('palladium');
    await game.addCharacters('Quinten', 'Ishak');
    const player = await game.withRole('player', ['quinten']);

    const { id, verdict } = await game.post('beheadings', {
      victim: 'ishak',
      victor: 'quinten',
      holyGround: true,
      rolls: { mishap: [mishap], rebirth: [5] },
    });

    expect(verdict.rolls.mishap).toEqual({ faces: [mishap], result: mishap });
    expect(await readBy(player, id, 'quinten')).not.toMatch(
      /mishap|mega|backfire|rebirth|"secret":true/i,
    );
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });

  it("P6: the table is left out of the ruleset for a player's key", async () => {
    const player = await (await newGame('palladium')).withRole('player');
    const { secretTables = [] } = rulesets.palladium;
    const served = async (reader: Client) =>
      Object.keys((await reader.get('/v1/rulesets/palladium')).tables);

    expect(secretTables).not.toEqual([]);
    expect(await served(service.admin)).toEqual(expect.arrayContaining([...secretTables]));
    expect((await served(player)).filter((table) => secretTables.includes(table))).toEqual([]);
  });

  it('the names of secret actions and rolls', async () => {
    const game = await newGame('dimness');
    await game.addCharacters('John');
    const player = await game.withRole('player', ['john']);

    const { body } = await player.send('POST', 'characters/john/actions', { type: 'fly' });

    expect(body.detail).toMatch(/wound/);
    expect(body.detail).not.toMatch(/absorbed|awaken/);
    expect(Object.keys((await player.get('/v1/rulesets/palladium')).rolls)).not.toContain(
      'backfire',
    );
  });

  it.each(['', '?dryRun=true'])(
    "the Willpower on a probed target's sheet, with '%s'",
    async (query) => {
      const game = await service.admin.newCampaign({ ruleset: 'gathering' });
      await game.addCharacters('Richie', { name: 'Xavier', sheet: { willpower: 9 } });
      const probe = async (who: Client) => {
        const { verdict } = await who.post(`characters/richie/actions${query}`, {
          type: 'probe',
          seeking: 'thought',
          target: 'xavier',
        });
        return JSON.stringify(verdict.steps);
      };

      expect(await probe(game)).toContain('27');
      expect(await probe(await game.withRole('player', ['richie']))).not.toContain('27');
    },
  );

  it('the dice of a dry run', async () => {
    const game = await newGame('palladium');
    await game.addCharacters({ name: 'Quinten', sheet: { powers: ['breath-without-air'] } });
    const player = await game.withRole('player', ['quinten']);
    const dive = (who: Client) =>
      who.post('characters/quinten/actions?dryRun=true', {
        type: 'use-power',
        power: 'breath-without-air',
      });

    expect((await dive(game)).verdict.rolls).not.toEqual({});
    expect(await dive(player)).toMatchObject({ seed: null, verdict: { steps: [], changes: [] } });
    expect((await dive(player)).verdict.rolls).toEqual({});
  });
});

describe.each([
  ['palladium', { mishap: [93], rebirth: [5] }],
  ['sparing', {}],
])('a beheading whose victim lives, under %s', (ruleset, rolls) => {
  async function knownAfter(fields: object | null) {
    const game = await newGame(ruleset);
    await game.addCharacters('Quinten', 'Ishak');
    const kill = { victim: 'ishak', holyGround: true, date: '1990', seed: 'one', ...fields };
    if (fields) await game.post('beheadings', kill);
    const player = await game.withRole('player');
    const lists = ['beheadings', 'transfers', 'transfers?character=quinten'];
    const read = JSON.stringify(await Promise.all(lists.map((list) => player.get(list))));
    const { status } = await game.get('characters/ishak');
    return { status, read: JSON.parse(read.replace(/[\da-f-]{36}/g, 'id')) };
  }

  it.each([
    [{ victorVisibility: 'storyteller' }, { victorUnknown: true }],
    [{ visibility: 'storyteller' }, null],
  ])('keeps the secret of %j', async (secret, twin) => {
    expect(await knownAfter({ victor: 'quinten', rolls, ...secret })).toEqual({
      status: 'alive',
      read: (await knownAfter(twin)).read,
    });
  });
});

describe('D11 many Games', () => {
  it('take a newcomer into the newest with room, and refuse one who names a full one', async () => {
    const game = await newGame('small-games');

    await game.addCharacters('A', 'B', { name: 'C', sheet: { game: 5 } }, 'D', 'E', 'F', 'G');
    await game.patch('characters/a', { born: '1500' });

    expect((await game.all('characters')).map(({ sheet }) => sheet.game)).toEqual([
      1, 1, 5, 5, 5, 1, 6,
    ]);
    expect(
      (await game.send('POST', 'characters', { name: 'H', sheet: { game: 5 } })).body,
    ).toMatchObject({
      code: 'invalid-sheet',
      rule: 'D11',
      errors: [{ pointer: '/sheet/game' }],
    });
  });

  it('each have a Prize, which brings the gifts of all their dead, however late those are entered', async () => {
    const game = await newGame('dimness');
    await game.addCharacters(
      withGift('John', 'Flight'),
      withGift('Foe', 'Illusion'),
      withGift('Stranger', 'Fire', 2),
    );
    await game.post('gathering', { date: '1980' });
    const claim = (claimant: string) => game.send('POST', 'prize', { claimant, date: '1990' });
    expect((await claim('john')).body.detail).toMatch(/alive then: Foe\.$/);
    await game.post('beheadings', { victim: 'foe', date: '1985' });

    const prize = (await claim('john')).body;
    expect(await giftsOf(game, 'john')).toMatchObject({ Illusion: 6 });
    expect((await claim('stranger')).status).toBe(201);

    await game.addCharacters(withGift('Hermit', 'Silence', 1));
    expect(await game.get(`deeds/${prize.id}`)).toMatchObject({
      disputed: true,
      survivors: [{ slug: 'hermit' }],
    });
    expect(await (await game.withRole('player')).get(`deeds/${prize.id}`)).toMatchObject({
      survivors: [],
    });
    const late = await game.post('beheadings', { victim: 'hermit', date: '1700' });
    expect(late.rejudged).toMatchObject([{ id: prize.id }]);
    expect(Object.keys(await giftsOf(game, 'john')).sort()).toEqual([
      'Flight',
      'Illusion',
      'Silence',
    ]);

    await game.delete(`beheadings/${late.id}`);
    expect(Object.keys(await giftsOf(game, 'john')).sort()).toEqual(['Flight', 'Illusion']);
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });

  it('grow by one when a winner awakens a mortal', async () => {
    const game = await newGame('dimness');
    await game.addCharacters('John', { name: 'Brenda', kind: 'mortal' });
    await game.post('gathering', { date: '1980' });
    await game.post('prize', { claimant: 'john', date: '1985' });

    const awakening = await game.post('characters/john/actions', {
      type: 'awaken',
      target: 'brenda',
      date: '1990',
    });

    expect(awakening.details).toMatchObject({ game: 2, target: { slug: 'brenda' } });
    expect(await game.get('characters/brenda')).toMatchObject({
      kind: 'immortal',
      sheet: { game: 2, quickening: { rating: 1 } },
    });
    expect(await game.get('characters/brenda?asOf=1989')).toMatchObject({
      kind: 'mortal',
      sheet: null,
    });
    expect(await game.get('game')).toMatchObject({
      remaining: { total: 2 },
      prize: { disputed: false },
    });
    const player = await game.withRole('player');
    expect((await player.get('characters/brenda')).kind).toBe('mortal');
    const firstDeath = await game.send('POST', 'characters/brenda/first-death', { date: '1995' });
    expect(firstDeath.body).toMatchObject({
      code: 'impossible-deed',
      detail: expect.stringContaining('Brenda is immortal by then'),
    });
    expect(await game.get('export?type=characters')).toContain('brenda,mortal');
    await game.patch(`deeds/${awakening.id}`, { visibility: 'public' });
    const file = await game.get('export?type=characters');
    expect(await importLines(game, 'characters', file)).toMatchObject({ updated: 0, problems: [] });
    expect((await player.get('characters/brenda')).kind).toBe('immortal');
    expect((await game.send('DELETE', 'characters/brenda')).body.code).toBe('in-use');

    await game.delete(`deeds/${awakening.id}`);
    expect(await game.get('characters/brenda')).toMatchObject({ kind: 'mortal', sheet: null });
    expect(await game.get('verify')).toMatchObject({ ok: true });
  });
});
