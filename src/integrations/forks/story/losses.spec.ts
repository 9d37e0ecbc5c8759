import { BUILT_IN_KINDS } from '../../../domain/rules/deed-kind-registry.js';
import { LIMITS } from '../../../platform/limits.js';
import { Losses } from './losses.js';

it('counts every loss, and lists only the first of each kind', () => {
  const losses = new Losses(BUILT_IN_KINDS);
  const connor = { id: crypto.randomUUID(), name: 'Connor' };
  for (let count = 0; count <= LIMITS.forkLosses; count++) losses.addSheet(connor.id, 'Why.');
  losses.add('option', { id: null, summary: 'the option dice', reason: 'Why.' });

  const [sheets, options] = losses.list([connor]);

  expect(sheets).toMatchObject({ kind: 'sheet', count: LIMITS.forkLosses + 1 });
  expect(sheets?.items).toHaveLength(LIMITS.forkLosses);
  expect(sheets?.items[0]?.summary).toBe('the sheet of Connor');
  expect(options).toMatchObject({ count: 1, items: [{ summary: 'the option dice' }] });
});
