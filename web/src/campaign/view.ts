import { useSearchParams } from 'react-router';

/** The date and the reader that the address chooses. Links within a campaign keep both. */
export interface View {
  asOf: string | undefined;
  as: string | undefined;
}

export function useView(): View {
  const [parameters] = useSearchParams();
  return {
    asOf: parameters.get('asOf')?.trim() || undefined,
    as: parameters.get('as')?.trim() || undefined,
  };
}

/** Returns a function that changes some of the address's parameters, and removes those that are empty. */
export function useSetParameters(): (changes: Record<string, string | null | undefined>) => void {
  const [, setParameters] = useSearchParams();
  return (changes) => {
    // The router's own parameters are those of the last render, which a delayed call outlives.
    const parameters = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) parameters.set(name, value);
      else parameters.delete(name);
    }
    setParameters(parameters, { replace: true, preventScrollReset: true });
  };
}

/** One parameter of the address, as state, so that a filter survives a reload and can be shared. */
export function useParameter(name: string): [string | undefined, (value: string | null) => void] {
  const [parameters] = useSearchParams();
  const setParameters = useSetParameters();
  return [parameters.get(name) || undefined, (value) => setParameters({ [name]: value })];
}
