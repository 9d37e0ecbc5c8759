import { setImmediate } from 'node:timers/promises';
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

describe('admitting fields', () => {
  const newBudget = () => new ReplyBudget(new OperationUsage(), 'a', false);

  it('gives a small reply its values at once', () => {
    const budget = newBudget();

    expect([budget.admit('a', 100), budget.admit('b', 100)]).toEqual(['a', 'b']);
  });

  it('lets other work run between the parts of a large reply, and loads after the last', async () => {
    const budget = newBudget();
    const order: string[] = [];
    const note = async (step: string | Promise<string>) => order.push(await step);

    await Promise.all([
      ...['a', 'b', 'c', 'd'].map((part) => note(budget.admit(part, 5000))),
      note(budget.whenStarted().then(() => 'load')),
      note(setImmediate('other')),
    ]);

    expect(order.filter((step) => step !== 'other')).toEqual(['a', 'b', 'c', 'd', 'load']);
    expect(order.indexOf('other')).toBeLessThan(order.indexOf('c'));
  });

  it('rejects, and never throws, past the limit, and drops what was waiting', async () => {
    const budget = newBudget();
    const parts = [1, 2, 3].map(() => budget.admit('part', LIMITS.graphqlFields / 2));

    const ends = await Promise.allSettled(parts.map((part) => Promise.resolve(part)));

    expect(ends.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'rejected']);
  });
});
