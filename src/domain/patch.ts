/** `record` with the fields that `patch` states. Null is a value: it clears one. */
export function patched<Record extends object>(record: Record, patch: Partial<Record>): Record {
  const stated = Object.entries(patch).filter(([, value]) => value !== undefined);
  return { ...record, ...Object.fromEntries(stated) };
}
