/** Any key may send a batch, since each operation is checked by its own route's policy. */
export const BATCH_POLICY = { allow: 'keys', dryRun: true, batchable: false } as const;
