/** A copy of `record` with the fields that `patch` defines. Null is a value, and clears a field. */
export function patched<Record extends object>(record: Record, patch: Partial<Record>): Record {
  const defined = Object.entries(patch).filter(([, value]) => value !== undefined);
  return { ...record, ...Object.fromEntries(defined) };
}
