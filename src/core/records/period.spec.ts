import { parseDate } from '../../domain/dates/parse-date.js';
import { VISIBILITIES } from '../../domain/visibility.js';
import { completePeriods, OPEN_PERIOD } from './period.js';

/** Reads `Nash 1900..1950 watchers`. A date of `-` is null, and what is not written is left out. */
function alias(text: string) {
  const [name = '', ...rest] = text.split(' ');
  const [from, to] = rest.find((word) => word.includes('..'))?.split('..') ?? [];
  const date = (typed?: string) => (typed === '-' ? null : typed ? parseDate(typed) : undefined);
  const visibility = VISIBILITIES.find((level) => rest.includes(level));
  return { name, from: date(from), to: date(to), visibility };
}

function stored(text: string) {
  const { name, from = null, to = null, visibility = OPEN_PERIOD.visibility } = alias(text);
  return { name, from, to, visibility, knownTo: [] };
}

const NASH = 'Nash 1900..1950 watchers';
const LATER = 'Nash 1960.. storyteller';

it.each([
  ['a bare name keeps all', [NASH], ['Nash', 'Con'], [NASH, 'Con']],
  ['one left out goes', [NASH, 'Con'], ['Con'], ['Con']],
  ['another spelling keeps all', [NASH], ['NÁSH'], ['NÁSH 1900..1950 watchers']],
  ['an exact spelling comes first', [NASH, 'NASH'], ['Nash', 'NASH'], [NASH, 'NASH']],
  ['a date is changed alone', [NASH], ['Nash ..1985'], ['Nash 1900..1985 watchers']],
  ['null clears a date', [NASH], ['Nash ..-'], ['Nash 1900.. watchers']],
  ['a secret is revealed', [NASH], ['Nash public'], ['Nash 1900..1950']],
  ['a bare name keeps each period', [NASH, LATER], ['Nash'], [NASH, LATER]],
  ['and does so once', [NASH, LATER], ['Nash', 'Nash'], [NASH, LATER]],
  ['a date picks its period', [NASH, LATER], ['Nash 1960..'], [LATER]],
  [
    'a further period is as secret',
    [NASH],
    ['Nash', 'Nash 1960..'],
    [NASH, 'Nash 1960.. watchers'],
  ],
])('in a list that is sent again, %s', (_rule, before, sent, after) => {
  expect(completePeriods('name', sent.map(alias), before.map(stored), '/aliases')).toEqual(
    after.map(stored),
  );
});

it('refuses a date that does not fit the stored one', () => {
  expect(() => completePeriods('name', [alias('Nash 1960..')], [stored(NASH)], '/aliases')).toThrow(
    'It ends (1950) before it starts (1960).',
  );
});
