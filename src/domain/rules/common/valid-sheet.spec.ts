import { z } from 'zod';
import { given, moved } from '../../../../test/domain/rules/support/table.js';
import { definersFor } from '../action.js';
import type { Ruleset } from '../ruleset.js';
import { narrative } from '../rulesets/narrative/narrative.js';

const sheet = z.strictObject({
  essence: z.int().min(1).max(10),
  fame: z.int().positive().max(5),
  doom: z.int().max(3),
  titles: z.array(z.string()).max(1),
});
type Sheet = z.infer<typeof sheet>;

const overwrite = definersFor<Sheet>().action({
  rule: 'H1',
  summary: 'Changes the sheet with no regard for its limits.',
  input: z.object({ to: z.looseObject({}) }),
  perform: (_scene, actor, { to }) => void Object.assign(actor.sheet, to),
});

const careless = {
  ...narrative,
  sheet,
  actions: { overwrite },
  create: ({ essence = 1, fame = 1 }: Partial<Sheet>) => ({
    essence,
    fame: fame * 2,
    doom: 0,
    titles: [],
  }),
  redact: ({ doom: _doom, ...open }: Sheet) => open,
} as unknown as Ruleset;

describe('C15', () => {
  it("sends a pool's excess to the ether, and leaves the dead with nothing", () => {
    const table = given(careless)
      .immortal('connor', { essence: 8 })
      .immortal('kane', { essence: 5 });

    const verdict = table.behead({ victim: 'kane', victor: 'connor' });

    expect(moved(verdict)).toEqual(['kane → connor: 5 essence', 'connor → ether: 3 essence']);
    expect(verdict.changes.map(({ after }) => after)).toEqual([0, 10]);
    expect(verdict.steps.at(-1)?.text).toBe(
      'The sheet of connor goes no further: the limit on essence is 10. The ether takes the other 3 essence.',
    );
  });

  it('stops other numbers at either limit, and keeps a secret one from players', () => {
    const table = given(careless).immortal('connor');

    const { steps } = table.act('connor', 'overwrite', { to: { fame: -4, doom: 9 } });

    expect(table.sheet('connor')).toMatchObject({ fame: 1, doom: 3 });
    expect(steps).toEqual([
      { rule: 'C15', ruling: false, text: expect.stringMatching(/: the limit on fame is 1\.$/) },
      { rule: 'C15', ruling: false, text: expect.stringMatching(/on doom is 3\.$/), secret: true },
    ]);
  });

  it('takes back a change that no limit can mend, and keeps the others', () => {
    const table = given(careless).immortal('connor');

    const to = { titles: ['Laird', 'Chief'], doom: 0.5, luck: 1, fame: 4 };
    const { steps } = table.act('connor', 'overwrite', { to });

    expect(table.sheet('connor')).toEqual({ essence: 1, fame: 4, doom: 0, titles: [] });
    expect(steps[0]?.text).toContain('titles cannot change in this way');
  });

  it('stops a number that is derived at creation', () => {
    expect(given(careless).immortal('connor', { fame: 4 }).sheet('connor').fame).toBe(5);
  });
});
