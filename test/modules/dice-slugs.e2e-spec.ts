import type { Client } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

async function start(ruleset: string) {
  const game = await service.admin.newCampaign({ ruleset });
  await game.addCharacters('Connor', 'Kane', { name: 'Ulric Thorn', visibility: 'storyteller' });
  return game;
}
const reveal = (game: Client) =>
  game.patch('characters/ulric-thorn', { name: 'The Masked Man', visibility: 'public' });

describe("a revealed character's slugs", () => {
  const kill = { victim: 'kane', victor: 'connor', partners: ['ulric-thorn'] };
  const naming = (slug: string) => ({
    rolls: { [`loss:${slug}`]: [1, 2] },
    choices: { losses: { [slug]: ['strength'] } },
  });

  it.each(['ulric-thorn', 'the-masked-man'])('work in a new deed: %s', async (slug) => {
    const game = await start('gathering');
    await reveal(game);

    const { verdict, choices } = await game.post('beheadings', { ...kill, ...naming(slug) });

    expect(verdict.rolls['loss:the-masked-man'].faces).toEqual([1, 2]);
    expect(choices).toEqual(naming('the-masked-man').choices);
  });

  it.each(['ulric-thorn', 'the-masked-man'])('work in an earlier deed: %s', async (slug) => {
    const game = await start('gathering');
    const { id } = await game.post('beheadings', kill);
    await reveal(game);

    const { verdict, choices } = await game.patch(`beheadings/${id}`, naming(slug));

    expect(verdict.rolls['loss:ulric-thorn'].faces).toEqual([1, 2]);
    expect(choices).toEqual(naming('ulric-thorn').choices);
  });

  it("work in a duel's rolls", async () => {
    const game = await start('palladium');
    await reveal(game);

    const { id } = await game.post('duels', {
      combatants: ['ulric-thorn', 'kane'],
      rolls: { 'initiative:ulric-thorn': [20], 'initiative:kane': [1] },
    });
    const { exchanges } = await game.post(`duels/${id}/moves`, {
      character: 'ulric-thorn',
      move: 'strike',
      rolls: { 'attack:ulric-thorn': [15] },
    });

    expect(exchanges[0].rolls['initiative:the-masked-man'].faces).toEqual([20]);
    expect(exchanges[1].rolls['attack:the-masked-man'].faces).toEqual([15]);
  });

  it('are refused in a deed in which the character has no part', async () => {
    const game = await start('gathering');
    await reveal(game);

    const { rolls } = naming('ulric-thorn');
    const { body } = await game.send('POST', 'beheadings', { ...kill, partners: [], rolls });

    expect(body.errors).toMatchObject([{ pointer: '/rolls/loss:ulric-thorn' }]);
  });
});
