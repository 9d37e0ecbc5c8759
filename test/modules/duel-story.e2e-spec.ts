import { expectStoryInRounds, textsOf } from '../support/duel-story.js';
import { useService } from '../support/service.js';

const service = useService();

const combatants = ['connor', 'kurgan'];

async function newGame(ruleset: string) {
  const game = await service.admin.newCampaign({ ruleset, public: true });
  await game.addCharacters('Connor', 'Kurgan');
  return game;
}

it.each(['gathering', 'quickened', 'dimness', 'nightlife', 'palladium'])(
  'tells a duel under %s with each step once, in its round, and the last blow as the winner’s',
  async (ruleset) => {
    const game = await newGame(ruleset);
    const opened = await game.post('duels', { combatants, refereed: true, seed: 'a' });
    const duel = await game.post(`duels/${opened.id}/resolve`);
    const { story, fighters, winner, loser } = duel;

    expect(duel.round).toBeGreaterThan(1);
    expectStoryInRounds(duel);
    expect(story.at(-1)).toMatchObject({
      kind: 'ending',
      character: winner,
      title: `${winner.name} took the head of ${loser.name}`,
    });
    const words = fighters.flatMap(({ condition }) =>
      condition.flatMap(({ label, text }) => [label, text ?? '']),
    );
    expect(words.join('|')).not.toMatch(/[a-z][-.][a-z]|[a-z][A-Z]|object/);
    expect(fighters[0].condition[0]).toMatchObject({ kind: 'wound', max: expect.any(Number) });
  },
);

it('puts a blow that kills a defender under the winner, and shows a guest only the moves', async () => {
  const game = await newGame('gathering');
  let duel = await game.post('duels', { combatants, seed: 'a', ownDice: combatants });
  const path = `duels/${duel.id}`;
  for (let declared = 0; declared < 2; declared++) {
    const character = duel.awaiting[0].character.slug;
    const move = character === 'connor' ? 'chop-at-neck' : 'wait';
    duel = await game.post(`${path}/moves`, { character, move });
  }
  duel = await game.post(`${path}/moves`, { character: 'kurgan', move: 'parry' });
  while (duel.awaitedRoll) {
    const { character, count } = duel.awaitedRoll;
    const faces = Array(count).fill(character.slug === 'connor' ? 9 : 2);
    duel = await game.post(`${path}/rolls`, { faces });
  }

  const [parry, ending] = duel.story.slice(-2);
  expect(parry).toMatchObject({ character: { slug: 'kurgan' }, title: 'Parry', steps: [] });
  expect(ending.title).toBe('Connor took the head of Kurgan');
  expect(ending.steps[0].text).toMatch(/^Connor chops at Kurgan/);

  const seen = await game.get(`${path}?as=public`);
  expect(seen.story.map(({ title }) => title)).toEqual(
    duel.story.flatMap(({ title }) => title ?? []),
  );
  expect(textsOf(seen.story)).toEqual([]);
  expect(seen.fighters.map(({ condition }) => condition)).toEqual([null, null]);
});

it('keeps the total of a foe’s parry from a player, along with its dice', async () => {
  const game = await newGame('gathering');
  const player = await game.withRole('player', ['connor']);
  const { id } = await game.post('duels', { combatants, seed: 'a' });
  const move = (body: object) => game.post(`duels/${id}/moves`, body);
  await move({ character: 'connor', move: 'slash' });
  await move({ character: 'kurgan', move: 'wait' });
  const { story } = await move({ character: 'kurgan', move: 'parry', willpower: true });

  expect(textsOf(story).join(' ')).toContain('With 1 automatic success');
  expect(textsOf((await player.get(`duels/${id}`)).story).join(' ')).not.toContain('automatic');
});

it('tells the end of a round at the table as nobody’s move', async () => {
  const game = await newGame('narrative');
  const { id } = await game.post('duels', { combatants });
  await game.post(`duels/${id}/moves`, { character: 'connor', move: 'next-round' });
  const { story } = await game.post(`duels/${id}/break-off`, { character: 'kurgan' });
  expect(story.filter(({ kind }) => kind === 'move')).toMatchObject([
    { round: 2, character: { slug: 'kurgan' }, title: 'Tries to break off' },
  ]);
});

it('gives each move a title and only the details that it takes', async () => {
  const { swordplays } = await service.admin.get('/v1/rulesets/quickened');
  const detailsOf = ({ moves }, name) =>
    moves.find(({ move }) => move === name).detailsSchema.properties;
  const [refereed, atTheTable] = swordplays;
  expect([refereed.playable, atTheTable.playable]).toEqual([true, false]);
  expect(refereed.moves).toContainEqual(
    expect.objectContaining({ move: 'chop-at-neck', title: 'Chop at neck' }),
  );
  expect(Object.keys(detailsOf(refereed, 'slash'))).toEqual(['dice', 'willpower', 'quickening']);
  expect(detailsOf(refereed, 'yield')).toEqual({});
  expect(detailsOf(atTheTable, 'wound')).toEqual({
    levels: expect.objectContaining({ description: '1 unless stated.' }),
  });
});
