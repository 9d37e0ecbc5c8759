import type { Json } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

describe('rulesets', () => {
  it('are read without a key', async () => {
    const guest = service.admin.as();
    const ids = (await guest.all('/v1/rulesets?limit=1')).map(({ id }) => id);
    expect(ids).toEqual([
      'narrative',
      'gathering',
      'dimness',
      'nightlife',
      'quickened',
      'palladium',
    ]);
    expect(await guest.get('/v1/rulesets/quickened')).toMatchObject({
      credits: { rulebook: 'The Quickened', author: 'Douglas Yee' },
      options: { type: 'object' },
      rulings: expect.arrayContaining([expect.objectContaining({ rule: 'Q6' })]),
      tables: { age: [50, 100, 250, 400, 600].map((fromYears) => ({ fromYears })) },
      sheetSchema: { properties: { memory: { maximum: 10 } } },
    });
    expect((await guest.send('GET', '/v1/rulesets/chess')).status).toBe(404);
  });
});

describe('The Quickened', () => {
  const connor = {
    name: 'Connor',
    sheet: {
      quickening: { permanent: 6 },
      willpower: { permanent: 9 },
      abilities: { Melee: 7, 'Mage Lore': 1 },
    },
  };
  const kane = {
    name: 'Kane',
    sheet: {
      quickening: { permanent: 12 },
      abilities: { melee: 6, 'mage lore': 3, Torture: 2 },
      hedgeMagic: { Illusion: 4 },
      numina: { Telepathy: 2 },
    },
  };
  const faces = [2, 3, 4, 5, 6, 7, 8, 9, 9];
  const kill = { victim: 'kane', victor: 'connor', date: '1994', rolls: { memory: faces } };
  const newGame = () => service.admin.newCampaign({ ruleset: 'quickened', present: '1994' });
  const lowered = (traits: object) =>
    Object.fromEntries(Object.entries(traits).map(([name, dots]) => [name.toLowerCase(), dots]));

  function expectWorkedExample({ verdict, receiver }: Json, sheet: Json) {
    expect(receiver.slug).toBe('connor');
    expect(sheet).toMatchObject({ quickening: { permanent: 18, temporary: 18 }, memory: 9 });
    expect([sheet.abilities, sheet.hedgeMagic, sheet.numina].map(lowered)).toEqual([
      { melee: 7, 'mage lore': 3, torture: 2 },
      { illusion: 4 },
      {},
    ]);
    expect(verdict.rolls).toEqual({ memory: { faces, result: 0 } });
    expect(verdict.changes).toContainEqual(
      expect.objectContaining({ field: 'quickening.permanent', before: 6, after: 18 }),
    );
    expect(verdict.steps).toContainEqual({
      rule: 'Q5',
      text: expect.stringMatching(/Connor.*difficulty 10/),
      ruling: false,
    });
  }

  it('gives the worked example through REST', async () => {
    const game = await newGame();
    await game.addCharacters(connor, kane);
    expectWorkedExample(
      await game.post('beheadings', kill),
      (await game.get('characters/connor')).sheet,
    );
  });

  it('gives the worked example through GraphQL', async () => {
    const game = await newGame();
    const { data, errors } = await game.graphql(
      `mutation ($campaign: String!, $connor: CharacterInput!, $kane: CharacterInput!, $kill: BeheadingInput!) {
        connor: createCharacter(campaign: $campaign, input: $connor) { id }
        kane: createCharacter(campaign: $campaign, input: $kane) { id }
        recordBeheading(campaign: $campaign, input: $kill) {
          receiver { slug sheet lineage { edges { node { character { slug status } depth } } } }
          verdict { rolls changes { field before after } steps { rule text ruling } }
        }
      }`,
      { connor, kane, kill },
    );
    expect(errors).toBeUndefined();
    const { receiver } = data.recordBeheading;
    expectWorkedExample(data.recordBeheading, receiver.sheet);
    expect(receiver.lineage.edges).toEqual([
      { node: { character: { slug: 'kane', status: 'dead' }, depth: 1 } },
    ]);
  });

  it.each([
    [300, 18],
    [301, 6],
  ])('leaves a bystander at %i m with Quickening %i', async (distanceMeters, permanent) => {
    const game = await newGame();
    await game.addCharacters(connor, kane);
    await game.post('beheadings', {
      victim: 'kane',
      bystanders: [{ character: 'connor', distanceMeters }],
    });
    expect((await game.get('characters/connor')).sheet.quickening.permanent).toBe(permanent);
  });

  it('rolls the same dice for the same seed in any campaign', async () => {
    const [one, other] = [await newGame(), await newGame()];
    for (const game of [one, other]) await game.addCharacters(connor, kane);
    const duel = { victim: 'kane', victor: 'connor' };
    const { seed, verdict } = await one.post('beheadings?dryRun=true', duel);
    expect(verdict.rolls.memory.faces).toHaveLength(9);
    expect((await other.post('beheadings', { ...duel, seed })).verdict.rolls).toEqual(
      verdict.rolls,
    );
  });

  it('derives Age at the sheetDate, and merges a correction into what was stated', async () => {
    const game = await newGame();
    await game.addCharacters({ name: 'Connor', born: '1518', sheet: { abilities: { melee: 7 } } });
    expect((await game.get('characters/connor')).sheet).toMatchObject({
      memory: 6,
      quickening: { permanent: 5 },
    });
    expect(
      (
        await game.patch('characters/connor', {
          sheetDate: '1600',
          sheet: { attributes: { wits: 5 } },
        })
      ).sheet,
    ).toMatchObject({
      memory: 9,
      quickening: { permanent: 2 },
      abilities: { melee: 7 },
      attributes: { wits: 5 },
    });
  });

  it('takes a trait as the same however a correction types it', async () => {
    const game = await newGame();
    await game.addCharacters(connor);
    const { sheet } = await game.patch('characters/connor', {
      sheet: { abilities: { melee: 8, 'mage lore': null } },
    });
    expect(lowered(sheet.abilities)).toEqual({ melee: 8 });
  });
});
