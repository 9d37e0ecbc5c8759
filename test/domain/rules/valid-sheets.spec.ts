import { z } from 'zod';
import type { Ruleset } from '../../../src/domain/rules/ruleset.js';
import type { Verdict } from '../../../src/domain/rules/verdict.js';
import { Refusal, RULESETS } from '../../../src/index.js';
import type { Json } from '../../support/client.js';
import { FuzzRandom, SCALE, SEED } from '../../support/fuzz/random.js';
import { ValueGenerator } from '../../support/fuzz/values.js';
import { house } from './house-rules/house.js';
import { ExtremeSheets } from './support/extreme-sheets.js';
import { given } from './support/table.js';

const CAST = ['connor', 'kane', 'fasil'];
const TABLES = 8 * SCALE;

/** The keys and names on a sheet, among which an action finds its traits, swords and gifts. */
function namesIn(value: Json): string[] {
  if (Array.isArray(value)) return value.slice(0, 2).flatMap((item) => item.name ?? item);
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value)
    .slice(0, 20)
    .flatMap(([key, member]) => [key, ...namesIn(member)]);
}

/** Judges random deeds between extreme sheets, and lists what is wrong with the sheets after each. */
function findFaults(ruleset: Ruleset, random: FuzzRandom, sheets: ExtremeSheets): string[] {
  const { pick, happens } = {
    pick: random.pick.bind(random),
    happens: random.happens.bind(random),
  };
  const table = given(ruleset);
  for (const name of CAST) table.immortal(name, sheets.next(), { age: 500, sheetDate: '2000' });
  const names = namesIn(table.sheet('connor'));
  const values = new ValueGenerator(random, {}, (field, { type }) => {
    const namesOther = Object.values(ruleset.actions).some(({ others }) => others?.[field]);
    if (namesOther) return 'kane';
    return type === 'string' ? pick([...names, 'Something new']) : undefined;
  });
  const generate = (schema: z.ZodType) => values.generate(z.toJSONSchema(schema, { io: 'input' }));

  let year = 2000;
  const faults: string[] = [];
  const attempt = (deed: string, judge: (options: object) => Verdict, people = CAST) => {
    if (people.some((name) => table.state(name).status !== 'alive')) return;
    const date = String((year += pick([0, 0, 1])));
    try {
      // A stored deed is never refused, so it reaches the limits that a new one is kept from.
      const { steps, effects } = judge({
        date,
        seed: String(random.between(0, 1e6)),
        again: happens(0.5),
      });
      const flaws = CAST.filter((name) => table.state(name).status === 'alive').flatMap((name) => [
        ...(ruleset.sheet
          .safeParse(table.sheet(name))
          .error?.issues.map(({ message }) => message) ?? []),
        ...(ruleset.check?.(table.sheet(name)).map(({ detail }) => detail) ?? []),
      ]);
      // A reply looks up the people of each effect.
      const named = effects.flatMap(({ character = 'connor', target = character }) => [
        character,
        target,
      ]);
      flaws.push(...named.filter((id) => !CAST.includes(id)).map((id) => `An effect names ${id}.`));
      const takenBack = steps.filter(({ text }) => text.includes('cannot change in this way'));
      if (faults.length === 0)
        faults.push(
          ...[...flaws, ...takenBack.map(({ text }) => text)].map((flaw) => `${deed}: ${flaw}`),
        );
    } catch (error) {
      if (!(error instanceof Refusal)) faults.push(`${deed}: ${(error as Error).stack}`);
    }
  };

  for (const [type, action] of random.shuffled(Object.entries(ruleset.actions))) {
    const input = generate(action.input);
    if (input.destroyed) continue;
    attempt(`${type} ${JSON.stringify(input)}`, (options) =>
      table.act('connor', type, input, options),
    );
  }
  const { choices: schema } = ruleset.beheading;
  const kill = {
    victim: 'kane',
    victor: 'connor',
    holyGround: happens(0.2),
    choices: schema && happens(0.3) ? generate(schema) : {},
    ...pick<object>([{}, { partners: ['fasil'] }, { bystanders: { fasil: 1 } }]),
  };
  attempt(`beheading ${JSON.stringify(kill)}`, (options) => table.behead({ ...kill, ...options }));
  const last = ['connor', 'fasil'];
  attempt(
    'second beheading',
    (options) => table.behead({ victim: 'fasil', victor: 'connor', ...options }),
    last,
  );
  const dead = ['kane', 'fasil'];
  attempt('prize', (options) => table.claimPrize('connor', { ...options, dead }), ['connor']);
  return faults;
}

it.each([...RULESETS, house] as Ruleset[])(
  'C15: every deed of $id leaves valid sheets',
  (ruleset) => {
    const random = new FuzzRandom(SEED);
    const sheets = new ExtremeSheets(ruleset, random);

    const faults = Array.from({ length: TABLES }, () => findFaults(ruleset, random, sheets)).flat();

    expect(faults).toEqual([]);
  },
);
