import { toFighter } from '../../../../src/domain/rules/duelling/fighters.js';
import { createRecordingReferee } from '../../../../src/domain/rules/duelling/referees.js';
import { Cast, NOW } from '../../../../src/domain/rules/library/cast.js';
import {
  assertPlayable,
  oddsOf,
  playOut,
  type Participant,
  type Ruleset,
  type Terms,
} from '../../../../src/index.js';
import { expectReadable } from './readable.js';

interface Sheets {
  master: object;
  novice: object;
  /** One fighter with ever more Quickening. */
  quickening: object[];
}

const TRIALS = 2000;

/** Plays one duel by the ruleset's policy, storing the bout as JSON at the start as the service does. */
export function playDuel(
  ruleset: Ruleset,
  seed: string,
  { a = {}, b = {}, terms }: { a?: Participant; b?: Participant; terms?: Terms } = {},
) {
  const swordplay = assertPlayable(ruleset);
  const cast = new Cast(ruleset, { seed });
  const { options } = cast;
  const fighters = [cast.add(a, 'Ann'), cast.add(b, 'Bob')].map((member) =>
    toFighter({ ruleset, options }, member, NOW),
  );
  const referees: ReturnType<typeof createRecordingReferee>[] = [];
  const nextReferee = () => {
    const dice = { seed: `${seed}:${referees.length + 1}`, supplied: {}, fresh: [] };
    referees.push(createRecordingReferee(swordplay, fighters, dice));
    return referees.at(-1)!;
  };
  const [first, second] = fighters.map((fighter) => swordplay.formOf(fighter, options));
  const opened = swordplay.open(nextReferee(), first, second);
  const bout = JSON.parse(JSON.stringify({ ...opened, terms })) as typeof opened;
  playOut(swordplay, bout, nextReferee);
  return {
    ending: bout.ending,
    texts: referees.flatMap(({ steps }) => steps.map(({ text }) => text)),
    sheets: fighters.map((fighter) => swordplay.sheetAfter(bout, fighter)),
  };
}

/** What every ruleset's swordplay must satisfy. */
export function describeFairness(ruleset: Ruleset, { master, novice, quickening }: Sheets) {
  const odds = (a: object, b: object, trials = TRIALS) =>
    oddsOf(ruleset, { a: { sheet: a }, b: { sheet: b }, seed: 'fairness', trials });

  describe(`the swordplay of ${ruleset.id}`, () => {
    it('lets twins win half each, and leaves under 2% unfinished', () => {
      const { a, b, unfinished } = odds({}, {});
      const half = (a.chance + b.chance) / 2;

      expect(half).toBeGreaterThan(0.49);
      expect(a.interval[0]).toBeLessThan(half);
      expect(a.interval[1]).toBeGreaterThan(half);
      expect(unfinished / TRIALS).toBeLessThan(0.02);
    });

    it('lets a master beat a novice nine times in ten, from either side', () => {
      expect(odds(master, novice, 500).a.chance).toBeGreaterThanOrEqual(0.9);
      expect(odds(novice, master, 500).b.chance).toBeGreaterThanOrEqual(0.9);
    });

    it('never lowers a chance for more Quickening', () => {
      const chances = quickening.map((sheet) => odds(sheet, {}, 1000).a);
      const lowered = chances.filter((more, index) =>
        chances.slice(0, index).some((less) => more.interval[1] < less.interval[0]),
      );

      expect(lowered).toEqual([]);
      expect(chances.at(-1)!.chance).toBeGreaterThan(chances[0]!.chance);
    });

    const strongest = { sheet: quickening.at(-1) };
    it.each<[string, Parameters<typeof playDuel>[2]]>([
      ['beheaded', {}],
      ['beheaded', { a: strongest, b: strongest }],
      ['beheaded', { b: { kind: 'mortal' } }],
      ['beheaded', { a: { kind: 'pre-immortal' }, b: { kind: 'mortal' } }],
      ['first-blood', { terms: { stakes: 'first-blood' } }],
      ['yielded', { a: strongest, terms: { stakes: 'yield' } }],
      ['escaped', { a: strongest, terms: { stakes: 'head', survivors: ['ann', 'bob'] } }],
      ['spared', { terms: { stakes: 'head', merciful: ['ann', 'bob'] } }],
    ])('ends as %s with valid sheets, in words to read aloud (%#)', (outcome, setup) => {
      const duels = ['a', 'b', 'c'].map((seed) => playDuel(ruleset, seed, setup));
      const texts = duels.flatMap((duel) => duel.texts);

      expect(duels.map(({ ending }) => ending?.outcome)).toEqual([outcome, outcome, outcome]);
      for (const sheet of duels.flatMap(({ sheets }) => sheets))
        expect(ruleset.sheet.safeParse(sheet).error?.issues).toBeUndefined();
      expectReadable(texts);
      if (outcome !== 'beheaded') expect(texts.join(' ')).not.toMatch(/takes the head|behead/i);
    });
  });
}
