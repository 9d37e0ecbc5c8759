import { useSearchParams } from 'react-router';
import type { QueryOf, ReadPath } from './queries';

const COMMON = ['limit', 'sort', 'tag', 'visibility'];
const FIELD_FILTER = /^field[.[]/;

/**
 * The parameters of the address that a list of records or deeds takes: `names`, and those that all such
 * lists have. Any other is left out, since a shared link gains some and the API refuses what it does not know.
 */
export function useListParameters<Path extends ReadPath>(
  names: readonly (keyof QueryOf<Path> & string)[],
): Partial<QueryOf<Path>> {
  const [parameters] = useSearchParams();
  const known: readonly string[] = [...COMMON, ...names];
  const query = [...new Set(parameters.keys())]
    .filter((name) => parameters.get(name) && (known.includes(name) || FIELD_FILTER.test(name)))
    .map((name) => [name, parameters.getAll(name)] as const)
    .map(([name, values]) => [name, values.length === 1 ? values[0] : values]);
  // The values stay text, as they go into the request's query. The service checks them.
  return Object.fromEntries(query) as Partial<QueryOf<Path>>;
}
