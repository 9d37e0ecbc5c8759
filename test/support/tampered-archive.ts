import { createHash } from 'node:crypto';
import type { Json } from './client.js';

export const sortKeys = (value: Json): Json =>
  Array.isArray(value)
    ? value.map(sortKeys)
    : value && typeof value === 'object'
      ? Object.fromEntries(
          Object.keys(value)
            .sort()
            .map((key) => [key, sortKeys(value[key])]),
        )
      : value;

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

/** Edits a copy of an archive and recomputes its checksum, following docs/reference/archive.md. */
export function tamperWithArchive(archive: Json, change: (copy: Json) => unknown) {
  const { checksum: _checksum, ...copy } = structuredClone(archive);
  change(copy);
  const digests = Object.entries(sortKeys(copy)).flatMap(([name, value]) => {
    const lines = [value].flat().map((item) => `${JSON.stringify(item)}\n`);
    return lines.length > 0 ? [[name, sha256(lines.join(''))]] : [];
  });
  return { ...copy, checksum: `sha256:${sha256(JSON.stringify(Object.fromEntries(digests)))}` };
}
