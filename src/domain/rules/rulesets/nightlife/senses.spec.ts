import { given } from '../../../../../test/domain/rules/support/table.js';
import { nightlife } from './nightlife.js';

const STRONG = { disadvantages: ['strong-quickening'] };
const SOFT = { advantages: ['soft-quickening'] };

// Perception 20 and 309 years give 50 yards, which are 45.72 m.
const elder = (sheet: object = {}) => given(nightlife).immortal('connor', sheet, { age: 309 });

describe('sensing', () => {
  it.each([
    [18, { senses: true, sensed: true, surprisePossible: false }],
    [45.72, { senses: true, sensed: false, surprisePossible: false }],
    [45.73, { senses: false, sensed: false, surprisePossible: true }],
  ])('N4: at %d m, each goes by their own range', (distanceMeters, expected) => {
    const table = elder().immortal('kane');

    const { answer } = table.ask('connor', 'sense', { target: 'kane', distanceMeters });

    expect(answer).toEqual({ ...expected, rangeMeters: 45.72, targetRangeMeters: 18.288 });
  });

  it.each([
    [STRONG, 91.44],
    [SOFT, 22.86],
    [{ ...STRONG, ...SOFT }, 45.72],
  ])('N4: one with %j is felt within %d m', (sheet, rangeMeters) => {
    const table = elder().immortal('kane', sheet);

    const { answer } = table.ask('connor', 'sense', { target: 'kane', distanceMeters: 1 });

    expect(answer).toMatchObject({ rangeMeters, targetRangeMeters: 18.288 });
  });

  it('N4: without the advantage, a pre-immortal cannot be told from a mortal', () => {
    const asked = { target: 'richie', distanceMeters: 1 };
    const gifted = elder({ advantages: ['sense-beginning-quickening'] }).preImmortal('richie');

    expect(gifted.ask('connor', 'sense', asked).answer).toMatchObject({
      senses: true,
      sensed: false,
    });
    expect(elder().preImmortal('richie').ask('connor', 'sense', asked)).toEqual(
      elder().mortal('richie').ask('connor', 'sense', asked),
    );
  });

  it('N4: holy ground and the weapon are sensed at the same range', () => {
    const table = elder();

    const { answer } = table.ask('connor', 'sense', { distanceMeters: 45 });

    expect(answer).toEqual({ senses: true, rangeMeters: 45.72 });
    expect(table.derived('connor')).toMatchObject({ senseYards: 50, senseMeters: 45.72 });
  });

  it('N14: an allergy acts only while another immortal is sensed', () => {
    const table = elder({ disadvantages: ['allergic-quickening'] }).immortal('kane');
    const at = (distanceMeters: number) =>
      table.ask('connor', 'sense', { target: 'kane', distanceMeters }).steps;

    expect(at(45)).toContainEqual(expect.objectContaining({ rule: 'N14' }));
    expect(at(46)).not.toContainEqual(expect.objectContaining({ rule: 'N14' }));
  });

  it("N14: the Kin feel only a Strong Quickening, at its owner's range", () => {
    const felt = (sheet: object) => elder(sheet).ask('connor', 'vampire', { distanceMeters: 45 });

    expect(felt(STRONG).answer).toEqual({ immune: true, sensed: true, rangeMeters: 45.72 });
    expect(felt({}).answer).toEqual({ immune: true, sensed: false, rangeMeters: null });
  });

  it.each([
    [STRONG, 'doubles', false],
    [SOFT, 'halves', false],
    [{ ...STRONG, ...SOFT }, 'cancel out', true],
  ])('N4: the steps say why %j changes the range', (sheet, why, ruling) => {
    const table = elder().immortal('kane', sheet);

    const { steps } = table.ask('connor', 'sense', { target: 'kane', distanceMeters: 1 });

    expect(steps[0]).toMatchObject({ text: expect.stringContaining(why), ruling });
  });

  it('N4: with no target, the step says whether that distance is in range', () => {
    const { steps } = elder().ask('connor', 'sense', { distanceMeters: 46 });

    expect(steps[0]?.text).toContain('does not sense holy ground');
  });
});
