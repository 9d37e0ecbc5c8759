import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import {
  askQuestion,
  judgeAction,
  judgeBeheading,
  judgeDeath,
  Refusal,
  rulesets,
} from '../../../src/index.js';

it("runs the docs' example from the built package, with neither Nest nor a database", () => {
  const [, example] = /```js\n([^]*?)```/.exec(readFileSync('docs/reference/rules.md', 'utf8'))!;
  const guard = `export function resolve(name, context, next) {
    if (/nestjs|typeorm|pglite|^pg$|fastify|graphql/.test(name)) throw new Error('It loads ' + name);
    return next(name, context);
  }`;
  const dataUrl = (code: string) => `data:text/javascript,${encodeURIComponent(code)}`;
  const register = `import { register } from 'node:module'; register(${JSON.stringify(dataUrl(guard))});`;

  const printed = execFileSync(
    process.execPath,
    ['--import', dataUrl(register), '--input-type=module', '-e', example!],
    { encoding: 'utf8' },
  );

  expect(printed).toContain('Connor adds 12 permanent Quickening and now has 18.');
});

it('tells namesakes apart, and gives everyone as the deed leaves them', () => {
  const { receiver, characters } = judgeBeheading(rulesets.narrative, {
    victim: { name: 'MacLeod', sheet: { essence: 3 } },
    victor: { name: 'Horton', kind: 'mortal' },
    bystanders: [{ name: 'MacLeod', distanceMeters: 4 }],
    seed: '',
  });

  expect(receiver).toBe('macleod-2');
  expect(characters.map(({ slug, status, sheet }) => [slug, status, sheet?.essence])).toEqual([
    ['macleod', 'dead', 0],
    ['horton', 'alive', undefined],
    ['macleod-2', 'alive', 4],
  ]);
});

it("judges an immortal's death without a beheading, which leaves no heir", () => {
  const { verdict, characters } = judgeDeath(rulesets.narrative, {
    character: { name: 'Darius', sheet: { essence: 3 } },
    seed: '',
  });

  expect(verdict.deaths).toMatchObject([{ character: 'darius', heir: { account: 'ether' } }]);
  expect(characters).toMatchObject([{ status: 'dead', sheet: { essence: 0 } }]);
});

it('judges an action, and answers a question about two characters', () => {
  const aged = judgeAction(rulesets.quickened, {
    character: {},
    type: 'age',
    input: { years: 100 },
    rolls: { 'century:1': [2, 3, 4] },
    seed: '',
  });
  const sense = (distanceMeters: number) =>
    askQuestion(rulesets.quickened, {
      character: {},
      type: 'sense',
      input: { distanceMeters },
      others: { target: {} },
      seed: '',
    }).answer;

  expect(aged.characters[0]?.sheet?.memory).toBe(9);
  expect(sense(300)).not.toEqual(sense(301));
});

it('throws a Refusal that points into the request', () => {
  const attempt = () =>
    judgeBeheading(rulesets.quickened, {
      victim: {},
      partners: [{ sheet: { memory: 11 } }],
      seed: '',
    });

  expect(attempt).toThrow(Refusal);
  expect(attempt).toThrow('/partners/0/sheet/memory');
});
