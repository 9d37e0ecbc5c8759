import type { ExternalIds } from '../annotations.js';
import type { Secrecy } from '../visibility.js';

const EXTERNAL_NAME = /^ext:([^:]*):(.*)$/is;

/** Whether a reference is `ext:<tool>:<id>`, which names a record by its id in another tool. */
export function isExternalName(reference: string): boolean {
  return EXTERNAL_NAME.test(reference);
}

/** The tool ends at the first colon, so that an id may have any. */
export function parseExternalName(reference: string): { tool: string; id: string } | undefined {
  const [, tool, id] = EXTERNAL_NAME.exec(reference) ?? [];
  return tool === undefined || id === undefined ? undefined : { tool, id };
}

/** A record's ids in other tools, and those of the records that were merged into it. */
export interface WithExternalIds {
  readonly externalIds: ExternalIds;
  readonly mergedFrom?: readonly (Secrecy & { readonly externalIds: ExternalIds })[];
}

/** The number 7 and the text "7" give the same name. */
export function externalNamesOf({ externalIds }: WithExternalIds): string[] {
  return Object.entries(externalIds).map(([tool, id]) => `ext:${tool}:${id}`);
}
