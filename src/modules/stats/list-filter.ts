import { Problem } from '../../core/api/problems/problem.js';
import { pointerTo } from '../../domain/rules/refusal.js';
import { ALL_FILTERS, filtersOf, type StatsQuery } from './stats-query.dto.js';

/** Picks the query's filters, in the form that its list takes, and refuses those of other lists. */
export function toListFilter(query: StatsQuery): object {
  const own = filtersOf(query.of);
  const given = Object.entries(query).filter(
    ([name, value]) => ALL_FILTERS.has(name) && value !== undefined,
  );
  const refuse = (name: string, detail: string): Problem =>
    Problem.ofField('invalid-request', pointerTo(name), `The list of ${query.of} ${detail}.`);
  return Object.fromEntries(
    given.map(([name, value]: [string, unknown]) => {
      const declared = own.get(name);
      if (!declared) throw refuse(name, `has no filter named ${name}`);
      if (declared.type.item || !Array.isArray(value)) return [name, value];
      if (value.length !== 1) throw refuse(name, `takes one ${name}`);
      return [name, value[0]];
    }),
  );
}
