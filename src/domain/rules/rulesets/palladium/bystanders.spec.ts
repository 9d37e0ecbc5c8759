import { given } from '../../../../../test/domain/rules/support/table.js';
import { palladium } from './palladium.js';

// Bo's 4 points make a storm of 4d4 within 20 feet, which is 6.1 metres.
function behead(stated: object, near: object = {}) {
  const table = given(palladium)
    .immortal('ann')
    .immortal('bo', { quickening: { permanent: 4 } })
    .immortal('near', near)
    .immortal('far');
  const bystanders = { near: 6, far: 7 };
  const verdict = table.behead({ victor: 'ann', victim: 'bo', bystanders, ...stated });
  return { table, dead: verdict.deaths.map(({ character }) => character).sort() };
}
const EXPOSED = { choices: { exposed: true }, rolls: { storm: [1, 2, 3, 4] } };

describe('palladium: bystanders', () => {
  it('P5: they have -1 to combat rolls for a melee', () => {
    const { table } = behead({});
    const strike = (date: string) =>
      table.ask('far', 'roll', { trait: 'strike' }, { rolls: { roll: [10] }, date }).answer.total;
    expect([strike('2000'), strike('2000-01-01T00:01')]).toEqual([10, 11]);
  });

  it('P3: the storm harms only the exposed who are in its reach', () => {
    const { table } = behead(EXPOSED);
    expect(table.sheet('near')).toMatchObject({
      sdc: { current: 7 },
      wounds: { slow: { sdc: 10 } },
    });
    expect(table.sheet('far').sdc.current).toBe(17);
    expect(behead({}).table.sheet('near').sdc.current).toBe(17);
  });

  it('P3: the storm can destroy a body', () => {
    expect(behead(EXPOSED, { hitPoints: { max: 2 }, sdc: { max: 2 } }).dead).toEqual([
      'bo',
      'near',
    ]);
  });

  it('P6: a Mega Quickening destroys the exposed', () => {
    const mega = { holyGround: true, rolls: { mishap: [1] }, bystanders: { near: 97, far: 98 } };
    expect(behead({ ...mega, choices: { exposed: true } }).dead).toEqual(['ann', 'bo', 'near']);
    expect(behead(mega).dead).toEqual(['ann', 'bo']);
  });
});
