import { given, moved, refusalOf } from '../../../../../test/domain/rules/support/table.js';
import { nightlife } from './nightlife.js';

describe('creation', () => {
  it('N1: the average immortal has the three bonuses, and is within the budget', () => {
    const table = given(nightlife).immortal('kane');

    expect(table.sheet('kane')).toMatchObject({
      abilities: { strength: 25, dexterity: 25, fitness: 30, will: 20 },
      survivalPoints: { max: 50, current: 50 },
      quickening: { max: 25, current: 25 },
    });
    expect(nightlife.sheet.parse(table.sheet('kane'))).toEqual(table.sheet('kane'));
    expect(table.findings({}, 450)).toEqual([]);
  });

  it('N1: a skill over 70% is a finding', () => {
    const findings = given(nightlife).findings({ skills: { Katana: 71, Riding: 70 } });

    expect(findings).toMatchObject([{ rule: 'N1', field: 'skills.Katana' }]);
  });

  it('N1: a violent First Death wakes, with full pools', () => {
    const table = given(nightlife).preImmortal('connor', {}, { age: 18 });

    const verdict = table.firstDeath('connor');

    expect(table.state('connor').kind).toBe('immortal');
    expect(moved(verdict)).toEqual(['source → connor: 30 max', 'source → connor: 30 current']);
  });

  it('N1: any other First Death is final', () => {
    const table = given(nightlife).preImmortal('connor');

    const verdict = table.firstDeath('connor', false);

    expect(table.state('connor')).toMatchObject({ kind: 'pre-immortal', status: 'dead' });
    expect(moved(verdict)).toEqual([]);
  });

  it('N1: the Prize brings ageing back', () => {
    const { steps } = given(nightlife).immortal('connor').claimPrize('connor');

    expect(steps.at(-1)?.text).toBe('With the Prize won, connor begins to age again.');
  });

  it.each([
    [{ survivalPoints: { max: 10, current: 11 } }, '/sheet/survivalPoints/current'],
    [{ advantages: ['flashback', 'flashback'] }, '/sheet/advantages'],
    [{ disadvantages: ['flashback'] }, '/sheet/disadvantages/0'],
    [{ abilities: { fitness: 0 } }, '/sheet/abilities/fitness'],
  ])('N1: refuses %j', (sheet, pointer) => {
    const refusal = refusalOf(() => given(nightlife).immortal('kane', sheet));

    expect(refusal).toMatchObject({ rule: 'N1', pointers: [pointer] });
  });

  it('N1: random immortals are valid, repeatable and within the budget', () => {
    const table = given(nightlife);
    for (let seed = 0; seed < 100; seed++) {
      const { sheet, age } = table.random(`${seed}`);

      expect(table.findings(sheet, age)).toEqual([]);
      expect(table.random(`${seed}`).sheet).toEqual(sheet);
    }
  });

  it("N1: a random immortal takes the table's dice", () => {
    const rolls = { fitness: [1, 2, 3, 4], luck: [5, 5, 5, 6], age: [10, 20, 30, 40] };

    const { sheet, age } = given(nightlife).random('seed', null, rolls);

    expect([age, sheet.abilities.fitness, sheet.survivalPoints.max]).toEqual([120, 20, 41]);
  });

  it('N2: the maximum follows from age, advantages and disadvantages', () => {
    const traits = { advantages: ['soft-quickening', 'flashback'], disadvantages: ['neck-scar'] };

    const sheet = given(nightlife).immortal('kane', traits, { age: 467 }).sheet('kane');

    const max = 25 + 5 * 46 - 10 - 4 + 5;
    expect(sheet.quickening).toEqual({ max, current: max });
    expect(sheet.abilities.attractiveness).toBe(15);
  });

  it('N2: a higher maximum is a finding, and a higher current is not', () => {
    const table = given(nightlife);

    expect(table.findings({ quickening: { max: 36 } }, 20)).toMatchObject([{ rule: 'N2' }]);
    expect(table.findings({ quickening: { current: 500 } }, 20)).toEqual([]);
  });

  it('N2: each decade counts once, however the years are split', () => {
    const table = given(nightlife).immortal('kane');

    const maxima = [9, 6, 5].map((years) => {
      table.act('kane', 'age', { years });
      return table.sheet('kane').quickening.max;
    });

    expect(maxima).toEqual([25, 30, 35]);
  });

  it('N2: 5,000 years have a short verdict, and leave the pool full', () => {
    const table = given(nightlife).immortal('methos');

    const { steps } = table.act('methos', 'age', { years: 5000 });

    expect(table.sheet('methos').quickening).toEqual({ max: 2525, current: 2525 });
    expect(steps).toHaveLength(2);
  });

  it.each([
    [80, 80],
    [30, 50],
  ])('N1: with only %i current Survival Points stated, the maximum is %i', (current, max) => {
    const table = given(nightlife).immortal('kane', { survivalPoints: { current } });

    expect(table.sheet('kane').survivalPoints).toEqual({ max, current });
  });

  it('N14: a Body Scar needs only its ability, and is a finding without one', () => {
    const scarred = { disadvantages: ['body-scar'] };
    const table = given(nightlife).immortal('kane', { ...scarred, bodyScar: { ability: 'will' } });

    expect(table.sheet('kane')).toMatchObject({
      abilities: { will: 15 },
      bodyScar: { shows: false },
    });
    expect(table.findings(scarred)).toMatchObject([{ rule: 'N14', field: 'bodyScar' }]);
  });

  it.each([true, false])('N4: only a First Death that wakes brings nausea: %s', (violent) => {
    const { steps } = given(nightlife).preImmortal('connor').firstDeath('connor', violent);

    expect(steps.some(({ text }) => text.includes('queasy'))).toBe(violent);
  });
});
