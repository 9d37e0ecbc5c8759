import { fillPeriods } from './periods';

const stats = (...keys: string[]) => keys.map((key) => ({ key, label: key, count: 1 }));

test.each([
  ['century', ['22XX', '19XX'], ['19XX', '21st century', '22nd century', '22XX']],
  [
    'century',
    ['01XX', '-02XX'],
    ['-02XX', '2nd century BC', '1st century BC', '1st century', '01XX'],
  ],
  ['century', ['0001/0099', '-00XX'], ['-00XX', '0001/0099']],
  ['decade', ['198X', '196X'], ['196X', '1970s', '198X']],
  ['decade', ['-0048/-0039', '-0018/-0009'], ['-0048/-0039', '30s BC', '20s BC', '-0018/-0009']],
  ['decade', ['-0008/0000', '0001/0009', '002X'], ['-0008/0000', '0001/0009', 'AD 10s', '002X']],
  ['decade', ['-9008/-8999', '198X'], ['-9008/-8999', '8990s BC to 1970s', '198X']],
] as const)('by %s, %j is put in order with its empty periods', (unit, keys, labels) => {
  expect(fillPeriods(stats(...keys), unit).map(({ label }) => label)).toEqual(labels);
});
