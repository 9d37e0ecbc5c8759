import { nightlifeDuel } from '../../../../../../test/domain/rules/support/nightlife-duel.js';
import { SILENT_REFEREE } from '../../../duelling/referees.js';

const HURT = { survivalPoints: { current: 10 } };
const ARMED = { sheet: { bondedWeapon: 'sword', quickening: { max: 61 } } };
const MORTAL = { kind: 'mortal' } as const;
const stepIn = (ann: number, bob: number) => ({ 'step-in:ann': [ann], 'step-in:bob': [bob] });

describe.each([
  ['a refereed duel', true, 'attack'],
  ['a duel at the table', false, 'wound'],
])('%s', (_, refereed, attack) => {
  const joinAndRoll = (duel: ReturnType<typeof nightlifeDuel>, rolls: Record<string, number[]>) => {
    duel.join(rolls);
    if (!refereed) duel.move('cat', 'step-in', {}, rolls);
  };

  it('N11: a pre-immortal neither heals nor faints', () => {
    const duel = nightlifeDuel(refereed, { kind: 'pre-immortal', sheet: HURT });
    duel.endRound();

    expect(duel.sheet('ann').survivalPoints.current).toBe(10);
    expect(duel.options('ann')).toContain(attack);
    expect(duel.options('ann')).not.toContain('use-power');
  });

  it('N11: a fighter who spends the last point cannot behead until 50 - Fitness minutes pass', () => {
    const ann = { abilities: { fitness: 49 }, quickening: { current: 3 } };
    const duel = nightlifeDuel(refereed, { sheet: ann }, { sheet: { quickening: { current: 0 } } });
    expect(duel.options('ann')).toContain('behead');
    duel.move('ann', 'use-power', { power: 'quickening-fate' });

    while (duel.bout().round <= 10) {
      expect(duel.options('ann')).not.toContain('behead');
      duel.endRound();
    }
    expect(duel.options('ann')).toContain('behead');
  });

  it('N13: a power lasts its rounds, and there is one a round', () => {
    const duel = nightlifeDuel(refereed, ARMED);
    duel.move('ann', 'use-power', { power: 'empower-abilities', ability: 'will', steps: 2 });
    expect(duel.options('ann')).not.toContain('use-power');

    for (let round = 1; round <= 6; round++) {
      expect(duel.condition('ann').stance.abilities.will).toBe(30);
      duel.endRound();
    }
    expect(duel.condition('ann').stance.abilities.will).toBe(20);
  });

  it('N8: a ranged weapon costs half of current, and ends every power', () => {
    const duel = nightlifeDuel(refereed, ARMED);
    duel.move('ann', 'use-power');
    duel.move('ann', 'use-ranged-weapon');
    duel.endRound();

    expect(duel.sheet('ann')).toMatchObject({
      quickening: { current: 28 },
      powerless: { hours: 24 },
    });
    expect(duel.condition('ann').stance).toMatchObject({ toHitPercent: 0, powerless: true });
    expect(duel.options('ann')).not.toContain('use-power');
  });

  it('N9: holy ground ends the powers that are running', () => {
    const duel = nightlifeDuel(refereed, ARMED);
    duel.move('ann', 'use-power');
    duel.ground(true);

    expect(duel.condition('ann').stance.toHitPercent).toBe(0);
  });

  it('N9: holy ground drains an immortal who attacks a mortal, once', () => {
    const duel = nightlifeDuel(refereed, ARMED, MORTAL);
    duel.ground(true);
    duel.move('ann', attack, {}, { 'ground-drain:ann': [7] });
    duel.endRound();
    duel.move('ann', attack);

    expect(duel.sheet('ann')).toMatchObject({
      quickening: { current: 16 },
      survivalPoints: { max: 43 },
    });
  });

  it('N10: a newcomer is kept out until both duellists pass a Check', () => {
    const duel = nightlifeDuel(refereed);
    joinAndRoll(duel, stepIn(25, 26));
    expect(duel.options('cat')).not.toContain(attack);
    duel.endRound(stepIn(26, 25));
    expect(duel.condition('cat').stance.shutOut).toBe(true);

    duel.endRound(stepIn(25, 25));
    if (refereed) duel.move('ann', 'wait');
    expect(duel.options('cat')).toContain(attack);
    expect(duel.sheet('ann').quickening.current).toBe(25);
  });

  it('N10: one who is kept out is no partner, takes no surrender and holds nobody back', () => {
    const [yielded, parted] = [nightlifeDuel(refereed), nightlifeDuel(refereed)];
    for (const duel of [yielded, parted]) joinAndRoll(duel, stepIn(99, 99));
    yielded.fight().move(SILENT_REFEREE, { character: 'bob', move: 'yield', target: 'cat' });
    parted.breakOff({ 'break-off:ann': [1], 'break-off:bob': [1], 'break-off:cat': [99] });

    expect(yielded.fight().alliesOf('ann')).toEqual([]);
    expect(yielded.bout().surrender).toEqual({ by: 'bob', to: 'ann' });
    expect(parted.bout().ending).toEqual({ outcome: 'broken-off' });
  });

  it('N10, N13: Luck that is bought in advance serves to break off, or to let an ally in', () => {
    const [parted, joined] = [nightlifeDuel(refereed), nightlifeDuel(refereed)];
    for (const duel of [parted, joined])
      duel.move('ann', 'use-power', { power: 'quickening-luck' });
    parted.breakOff({ 'break-off:ann': [99], 'reroll:ann': [15], 'break-off:bob': [1] });
    joinAndRoll(joined, { ...stepIn(99, 1), 'reroll:ann': [15] });

    expect(parted.bout().ending).toEqual({ outcome: 'broken-off' });
    expect(joined.fight().alliesOf('ann')).toMatchObject([{ id: 'cat' }]);
  });

  it('N10: nothing binds a duel with a mortal', () => {
    const duel = nightlifeDuel(refereed, {}, MORTAL);
    duel.join(stepIn(99, 99));
    duel.breakOff({ 'break-off:ann': [99] });

    expect(duel.condition('cat').stance.shutOut).toBe(false);
    expect(duel.bout().ending).toEqual({ outcome: 'broken-off' });
  });

  it.each([
    [17, { outcome: 'broken-off' }, 25],
    [18, null, 19],
  ])(
    'N10, N14: allergy and fatigue count against a roll of %i to break off',
    (roll, ending, left) => {
      const sheet = {
        quickening: { max: 25 },
        disadvantages: ['allergic-quickening'],
        fatigue: { percent: 3, turns: 3 },
      };
      const duel = nightlifeDuel(refereed, { sheet });
      duel.breakOff({ 'break-off:ann': [roll], 'break-off:bob': [1] });

      expect(duel.bout().ending).toEqual(ending);
      expect(duel.sheet('ann').quickening.current).toBe(left);
    },
  );
});
