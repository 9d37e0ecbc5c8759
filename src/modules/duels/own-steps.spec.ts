import { keepOwnSteps } from './own-steps.js';

const CONNOR = '11111111-1111-4111-8111-111111111111';
const KURGAN = '22222222-2222-4222-8222-222222222222';

test('a total that names nobody is read only with the roll before it', () => {
  const own = [`{character:${CONNOR}} attacks.`, 'With 1 automatic success, that makes 3.'];
  const foes = [`{character:${KURGAN}} parries.`, 'With 2 automatic successes, that makes 5.'];
  const forAll = ['Round 2 begins.', 'The duel is broken off.'];
  const steps = [...own, ...foes, ...forAll].map((text) => ({ text }));

  expect(keepOwnSteps(steps, [CONNOR]).map(({ text }) => text)).toEqual([...own, ...forAll]);
});
