import { LIMITS } from '../../../platform/limits.js';
import { OperationUsage, ReplyBudget } from './reply-budget.js';

it("starts no load once an operation's root fields have together passed the limit of rows", async () => {
  const usage = new OperationUsage();
  const load = jest.fn(() => Promise.resolve(LIMITS.graphqlRows / 2));
  const loads = ['a', 'b', 'c', 'd'].map((key) =>
    new ReplyBudget(usage, key, false).load(load, (rows) => rows),
  );

  const ends = await Promise.allSettled(loads);

  expect(ends.map(({ status }) => status)).toEqual([
    'fulfilled',
    'fulfilled',
    'rejected',
    'rejected',
  ]);
  expect(load).toHaveBeenCalledTimes(3);
});
