import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { COMMON_RULE_TEXTS } from '../../../src/domain/rules/common/rule-texts.js';
import {
  checkSheet,
  judgeBeheading,
  randomSheet,
  RULESETS,
  type PoolHint,
} from '../../../src/index.js';

/** For each rulebook: its letter, its last rule's number, and the rule that only duels use. */
const RULES: Record<string, [letter: string, last: number, swordplay?: number]> = {
  gathering: ['G', 16, 12],
  dimness: ['D', 16],
  nightlife: ['N', 15],
  quickened: ['Q', 12],
  palladium: ['P', 12, 11],
};

it.each(Object.entries(RULES))(
  'has a test for every rule of %s',
  (id, [letter, last, swordplay]) => {
    const folder = `src/domain/rules/rulesets/${id}`;
    const specs = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.spec.ts'))
      .map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
    const rules = Array.from({ length: last }, (_, index) => index + 1).filter(
      (n) => n !== swordplay,
    );

    const untested = rules.filter(
      (n) => !specs.some((spec) => new RegExp(`['"\`]${letter}${n}\\b[:, ]`).test(spec)),
    );

    expect(untested).toEqual([]);
  },
);

describe.each(RULESETS)('$id', (ruleset) => {
  it('has an average immortal that is whole and within the budget', () => {
    const { sheet, findings } = checkSheet(ruleset, {});

    expect(ruleset.sheet.safeParse(sheet).error).toBeUndefined();
    expect(findings).toEqual([]);
  });

  it('says what a character does in each of its actions', () => {
    const untitled = Object.entries(ruleset.actions).filter(([, action]) => !action.describe);

    expect(untitled.map(([type]) => type)).toEqual([]);
  });

  it('rolls the same immortal from the same seed, who can be entered as rolled', () => {
    for (const [seed, age] of [
      ['a', null],
      ['b', 30],
      ['c', 470],
      ['d', 5000],
    ] as const) {
      const rolled = randomSheet(ruleset, { seed, age });

      expect(randomSheet(ruleset, { seed, age })).toEqual(rolled);
      expect(checkSheet(ruleset, rolled)).toMatchObject({ sheet: rolled.sheet, findings: [] });
    }
  });

  it('gives the steps that its page shows for the worked request', () => {
    const path = `docs/reference/rulesets/${ruleset.id}.md`;
    expect(existsSync(path)).toBe(true);
    const [, request = '', steps = ''] =
      /```json\n((?:(?!```)[^])*)```(?:(?!```)[^])*```text\n([^]*?)\n```/.exec(
        readFileSync(path, 'utf8'),
      ) ?? [];

    const { verdict } = judgeBeheading(ruleset, { seed: 'any', ...JSON.parse(request) });

    expect(verdict.steps.map(({ text }) => text)).toEqual(steps.split('\n'));
  });
});

it.each(RULESETS.map(({ id }) => id))('%s says what every rule that its code cites means', (id) => {
  const ruleset = RULESETS.find((one) => one.id === id)!;
  const root = 'src/domain/rules';
  const cited = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.spec.ts'))
    .filter((file) => !file.startsWith('rulesets/') || file.startsWith(`rulesets/${id}/`))
    .flatMap((file) => readFileSync(`${root}/${file}`, 'utf8').match(/(?<=')[A-Z]\d+(?=')/g) ?? []);
  const described = Object.keys({ ...COMMON_RULE_TEXTS, ...ruleset.rules });

  expect(described).toEqual(expect.arrayContaining([...cited, ruleset.sheetRule]));
});

it.each([
  ['rules', COMMON_RULE_TEXTS] as const,
  ...RULESETS.filter(({ id }) => id in RULES).map(
    ({ id, rules = {} }) => [`rulesets/${id}`, rules] as const,
  ),
])('docs/reference/%s.md starts each rule with the words that the service gives', (page, rules) => {
  const lines = readFileSync(`docs/reference/${page}.md`, 'utf8').match(/^- \*\*[A-Z]\d+ .*/gm);
  const starts = Object.entries(rules).map(([id, { title, text, secretText }]) =>
    [`- **${id} ${title}.**`, text, secretText].join(' ').trim(),
  );

  expect(lines?.map((line, index) => line.slice(0, starts[index]?.length))).toEqual(starts);
});

it.each(RULESETS.map(({ id }) => id))("%s draws each pool from two of a sheet's numbers", (id) => {
  const ruleset = RULESETS.find((one) => one.id === id)!;
  const { sheet, derived } = checkSheet(ruleset, {});
  const pools = (ruleset.sheet.meta()?.['x-pools'] ?? []) as PoolHint[];

  expect(pools.length > 0).toBe(id !== 'narrative');
  for (const path of pools.flatMap(({ value, max }) => [value, max]))
    expect({ ...sheet, derived }).toHaveProperty(path, expect.any(Number));
});
