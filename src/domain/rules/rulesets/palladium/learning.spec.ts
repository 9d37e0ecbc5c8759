import { given, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { palladium } from './palladium.js';

const pupil = () =>
  given(palladium)
    .immortal('ann', { unspentPicks: { rcc: 2, secondary: 1 }, quickening: { permanent: 60 } })
    .immortal('bo', { skills: [{ name: 'Falconry' }] });

describe('palladium: learning', () => {
  it.each<[string, (table: ReturnType<typeof pupil>, insist?: boolean) => unknown]>([
    ['History', (table, insist) => table.act('ann', 'learn-skill', { skill: 'Histroy', insist })],
    [
      'hayoka',
      (table, insist) =>
        table.act('ann', 'buy-power', { power: 'the-last', ability: 'Hayokka', insist }),
    ],
    [
      'Falconry',
      (table, insist) =>
        table.behead({
          victor: 'ann',
          victim: 'bo',
          choices: { skills: ['Falconyr'], ...(insist && { insist }) },
        }),
    ],
  ])('P2: a near miss of %s is refused, unless the request insists', (likely, attempt) => {
    expect(refusalOf(() => attempt(pupil())).message).toContain(`"${likely}"`);
    expect(() => attempt(pupil(), true)).not.toThrow();
  });

  it("P2: a new skill gains its category's bonus, unless it is secondary", () => {
    const table = pupil();
    const spying = { category: 'Espionage', percent: 25 };
    table.act('ann', 'learn-skill', { skill: 'Disguise', ...spying });
    table.act('ann', 'learn-skill', { skill: 'Tracking', pick: 'secondary', ...spying });
    expect(table.sheet('ann').skills.slice(-2)).toMatchObject([{ percent: 40 }, { percent: 25 }]);
  });

  it.each([
    ['rcc', 11],
    ['secondary', 10],
  ])('P2: an ancient W.P. learnt with a %s pick strikes on a 10 with %i', (pick, total) => {
    const table = given(palladium).immortal('ann', { unspentPicks: { [pick]: 1 } });
    table.act('ann', 'learn-skill', { skill: 'W.P. Axe', pick, category: 'W.P.', ancient: true });
    const { answer } = table.ask('ann', 'roll', { trait: 'W.P. Axe' }, { rolls: { roll: [10] } });
    expect(answer.total).toBe(total);
  });
});
