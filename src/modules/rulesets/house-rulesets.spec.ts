import { z } from 'zod';
import { rulesets, RULESETS } from '../../domain/rules/rulesets/index.js';
import { StartupError } from '../../platform/startup-error.js';
import { withHouseRulesets } from './house-rulesets.js';

const house = { ...rulesets.narrative, id: 'my-house' };

it('adds a copy of each built-in ruleset after the built-in ones', () => {
  const copies = RULESETS.map((ruleset) => ({ ...ruleset, id: `our-${ruleset.id}` }));

  expect(withHouseRulesets(copies)).toEqual([...RULESETS, ...copies]);
});

it.each<[string, object]>([
  ['id: "narrative" is taken', { id: 'narrative' }],
  ['id: "my-house" is taken', { id: 'MyHouse' }],
  ['id: "random" is taken', { id: 'random' }],
  ['id: Expected up to 50 letters', { id: 'house rules' }],
  ['version: Invalid input: expected number', { version: '1' }],
  ['beheading.absorb: Expected a function', { beheading: {} }],
  ['actions.flare.input: Expected an object schema of zod 4', { actions: { flare: {} } }],
  ['Expected a name of letters', { questions: { 'how far?': {} } }],
  ['sheet: Expected an object schema of zod 4', { sheet: { essence: 'number' } }],
  ['sheet: Expected one or more fields', { sheet: z.object({ 'hit-points': z.int() }) }],
  ['Every option needs a default.\n  options.reach', { options: z.object({ reach: z.int() }) }],
  ['Date cannot be represented', { options: z.object({ since: z.date().optional() }) }],
  ['lineagePool: There is no pool named spark', { lineagePool: 'spark' }],
  ['must fit the sheet.\n  sheet.essence', { create: () => ({ essence: -1 }) }],
  ['pools.essence.get: Expected a whole number', { pools: { essence: { get() {}, set() {} } } }],
  ['Unexpected end of JSON', { create: () => JSON.parse('') }],
])('refuses a ruleset with the cause: %s', (cause, fault) => {
  const attempt = () => withHouseRulesets([house, { ...house, id: 'other', ...fault }]);

  expect(attempt).toThrow(StartupError);
  expect(attempt).toThrow(cause);
});

it('refuses what is no object', () => {
  expect(() => withHouseRulesets([undefined])).toThrow(
    'A house ruleset cannot be used:\n  Invalid input: expected object, received undefined.',
  );
});
