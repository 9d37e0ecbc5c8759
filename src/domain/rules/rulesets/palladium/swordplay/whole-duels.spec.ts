import { sum } from 'es-toolkit/math';
import fc from 'fast-check';
import {
  duel,
  fighter,
  type Sheet,
} from '../../../../../../test/domain/rules/support/palladium-duel.js';
import { palladiumFixture } from '../../../../../../test/domain/timeline/model/rulesets/palladium.js';
import { Dice } from '../../../dice/dice.js';
import { MAX_ROUNDS, playOut } from '../../../duelling/play-out.js';
import type { Referee } from '../../../duelling/referee.js';
import type { Awaited, Move } from '../../../duelling/swordplay.js';
import { palladium } from '../palladium.js';
import { POWER_SLUGS } from '../tables/powers.js';
import type { PalladiumBout } from './bout.js';
import { swordplay } from './swordplay.js';

function createReferee(seed: string, onStep: Referee['step'] = () => undefined) {
  const next = new Dice({ seed, supplied: {}, fresh: [] }).stream('duel');
  const roll: Referee['roll'] = (_name, _slug, { count, sides }) => {
    const faces = Array.from({ length: count }, () => next(sides));
    return { faces, result: sum(faces) };
  };
  return { next, roll, step: onStep, ruling: onStep };
}

type Policy = (bout: PalladiumBout, awaited: Awaited) => Move;

function runDuels(trials: number, a: Sheet, b: Sheet, policy: Policy = swordplay.choose) {
  const referee = createReferee('trials');
  const forms = [swordplay.formOf(fighter('ann', a)), swordplay.formOf(fighter('bob', b))] as const;
  const tally = { ann: 0, bob: 0, longest: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const bout = swordplay.open(referee, ...forms);
    let moves = 0;
    for (; !bout.ending && bout.round <= MAX_ROUNDS; moves++) {
      swordplay.move(referee, bout, policy(bout, swordplay.awaiting(bout)[0]!));
    }
    if (bout.ending?.outcome === 'beheaded') tally[bout.ending.victor as 'ann' | 'bob'] += 1;
    tally.longest = Math.max(tally.longest, moves);
  }
  return tally;
}

const ADEPT = { powers: POWER_SLUGS, quickening: { permanent: 40 } };
const first: Policy = (_bout, { character, options }) => ({ character, move: options[0]! });

describe('palladium: whole duels', () => {
  it('come out even between equal, powerful fighters', () => {
    const { ann, bob } = runDuels(1000, ADEPT, ADEPT);
    expect(ann + bob).toBe(1000);
    expect(Math.abs(ann - 500)).toBeLessThan(48); // Three standard deviations.
  });

  it('go to the policy, against a fighter who only strikes and parries', () => {
    const mixed: Policy = (bout, awaited) =>
      (awaited.character === 'ann' ? swordplay.choose : first)(bout, awaited);
    expect(runDuels(1000, {}, {}, mixed).ann).toBeGreaterThan(550);
  });

  it('end in a beheading for a client that picks the first option, or any', () => {
    const { next } = createReferee('picks');
    const any: Policy = (_bout, { character, options }) => ({
      character,
      move: options[next(options.length) - 1]!,
    });
    for (const policy of [first, any]) {
      const { ann, bob, longest } = runDuels(100, {}, {}, policy);
      expect(ann + bob).toBe(100);
      expect(longest).toBeLessThan(300);
    }
  });

  it('play on from a bout that was stored without the optional keys', () => {
    const later = ['slow', 'save', 'backfires', 'lostLimbs', 'shaken', 'pulled'];
    const table = duel(ADEPT, ADEPT).move('ann', 'strike', { 'attack:ann': 10 });
    const stored = JSON.stringify(table.bout(), (key, value) =>
      later.includes(key) ? undefined : value,
    );
    const bout = JSON.parse(stored) as PalladiumBout;
    const referee = createReferee('stored');
    playOut(swordplay, bout, () => referee);
    expect(bout.ending?.outcome).toBe('beheaded');
    for (const id of ['ann', 'bob'])
      expect(
        palladium.sheet.safeParse(swordplay.sheetAfter(bout, fighter(id, ADEPT))).error,
      ).toBeUndefined();
  });

  it('have a policy that answers a feint as it would a strike', () => {
    const sly = { combat: { sword: { feint: 9 } } };
    for (const natural of [4, 8, 12, 20]) {
      const [feinted, struck] = ['feint', 'strike'].map((move) => {
        const table = duel(sly).move('ann', move, { 'attack:ann': natural });
        return swordplay.choose(table.bout(), table.awaited());
      });
      expect(feinted).toEqual(struck);
    }
  });

  it('always await somebody or end, survive JSON, keep secrets and leave valid sheets', () => {
    const sheets = fc.oneof(
      palladiumFixture.sheets,
      fc.constant(ADEPT),
      fc.constant({ weapons: [] }),
      fc.constant({ ...ADEPT, sdc: { current: 16 }, wounds: { lingering: { sdc: 1 } } }),
      fc.constant({ wounds: { lostLimbs: ['left-arm', 'right-hand', 'left-leg'] } }),
      fc.constant({ level: 10, combat: { handToHand: { style: 'Tao' } } }),
    );
    const cast = fc.array(sheets as fc.Arbitrary<Sheet>, { minLength: 2, maxLength: 3 });
    const duels = fc.property(cast, fc.nat(), fc.nat(12), (stated, seed, joinAt) => {
      const sides = ['ann', 'bob', seed % 2 ? 'ann' : 'bob'];
      const fighters = stated.map((sheet, seat) =>
        fighter(['ann', 'bob', 'cy'][seat]!, { ...sheet, secrets: ['tainted'] }, sides[seat]),
      );
      const [a, b, third] = fighters.map(swordplay.formOf);
      const told: string[] = [];
      const referee = createReferee(String(seed), (_rule, text) => told.push(text()));
      const bout = swordplay.open(referee, a!, b!);
      for (let moves = 0; !bout.ending && bout.round <= MAX_ROUNDS; moves++) {
        if (third && moves === joinAt) swordplay.join(referee, bout, third);
        if (moves % 20 === 0) expect(JSON.parse(JSON.stringify(bout))).toEqual(bout);
        const awaited = swordplay.awaiting(bout)[0]!;
        const { character, options } = awaited;
        const move = options[referee.next(options.length) - 1]!;
        const chosen = swordplay.choose(bout, awaited).move;
        if (!options.includes(chosen) || !(move in swordplay.moves))
          throw new Error(`${chosen}, ${move}`);
        if (swordplay.conditionOf(bout, character).down) throw new Error(`${character} is down.`);
        swordplay.move(referee, bout, { character, move });
      }
      for (const one of fighters.slice(0, bout.fighters.length)) {
        expect(palladium.check!(palladium.sheet.parse(swordplay.sheetAfter(bout, one)))).toEqual(
          [],
        );
        told.push(JSON.stringify(swordplay.conditionOf(bout, one.id)));
      }
      expect(told.join(' ')).not.toMatch(/tainted|undefined|NaN/);
    });
    fc.assert(duels, { seed: 1, numRuns: 80 });
  });
});
