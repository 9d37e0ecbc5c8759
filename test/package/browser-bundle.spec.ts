import { createHash } from 'node:crypto';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import fc from 'fast-check';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { Dice } from '../../src/domain/rules/dice/dice.js';
import { judgeBeheading, randomSheet, RULESETS } from '../../src/index.js';

const SEED = 'Ramírez ⚔️';
const BEHEADING = { victor: { name: 'Connor' }, victim: { name: 'Kane' }, seed: SEED };

it("bundles for a browser, and judges as the service does without Node's globals", async () => {
  const contents = `
    import { judgeBeheading, randomSheet, RULESETS } from 'quickening';
    report(JSON.stringify(RULESETS.map((ruleset) => [
      judgeBeheading(ruleset, ${JSON.stringify(BEHEADING)}),
      randomSheet(ruleset, { seed: '${SEED}' }),
    ])));`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    platform: 'browser',
    write: false,
  });
  const report = jest.fn();

  runInNewContext(outputFiles[0]!.text, { report, TextEncoder });

  const expected = RULESETS.map((ruleset) => [
    judgeBeheading(ruleset, BEHEADING),
    randomSheet(ruleset, { seed: SEED }),
  ]);
  expect(report.mock.calls).toEqual([[JSON.stringify(expected)]]);
});

it("rolls the dice that release 0.1.0 rolled with Node's SHA-256", () => {
  const text = fc.oneof(fc.string({ unit: 'binary', maxLength: 200 }), fc.constant('\ud800'));
  fc.assert(
    fc.property(text, text, (seed, name) => {
      const digest = createHash('sha256')
        .update(JSON.stringify([seed, name]))
        .digest();
      const generator = xoroshiro128plusFromState(
        [0, 4, 8, 12].map((at) => digest.readInt32BE(at)),
      );

      const faces = new Dice({ seed, supplied: {}, fresh: [] }).roll(name, {
        count: 8,
        sides: 100,
      });

      expect(faces).toEqual(Array.from({ length: 8 }, () => uniformInt(generator, 1, 100)));
    }),
    { seed: 1 },
  );
});
