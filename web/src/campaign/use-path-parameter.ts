import { useParams } from 'react-router';

/** A parameter that the current route's path declares. */
export function usePathParameter(name: string): string {
  const value = useParams()[name];
  if (value === undefined) throw new Error(`The route has no parameter "${name}".`);
  return value;
}
