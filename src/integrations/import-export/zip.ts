import { buffer } from 'node:stream/consumers';
import yauzl from 'yauzl';
import { LIMITS } from '../../platform/limits.js';

/** A zip that cannot be used. The message is for whoever sent it. */
export class ZipError extends Error {
  constructor(
    readonly code: 'too-large' | 'unreadable-file',
    message: string,
  ) {
    super(message);
  }
}

export function isZip(bytes: Buffer): boolean {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(bytes.toString('latin1', 0, 4));
}

/**
 * The wanted files of a zip, by path. The sizes that it declares are added up before anything is
 * inflated, and yauzl stops at the first byte that goes past a declared size.
 */
export async function unzip(
  bytes: Buffer,
  isWanted: (path: string) => boolean,
): Promise<Map<string, Buffer>> {
  try {
    const zip = await yauzl.fromBufferPromise(bytes, { validateEntrySizes: true });
    const files = new Map<string, Buffer>();
    for (const entry of await entriesOf(zip, isWanted)) {
      files.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
    }
    return files;
  } catch (error) {
    if (error instanceof ZipError) throw error;
    throw new ZipError('unreadable-file', 'The file is cut off or damaged. Save it again.');
  }
}

async function entriesOf(
  zip: yauzl.ZipFile,
  isWanted: (path: string) => boolean,
): Promise<yauzl.Entry[]> {
  if (zip.entryCount > LIMITS.zipEntries) {
    throw new ZipError('too-large', `A zip may hold at most ${LIMITS.zipEntries} files.`);
  }
  const entries: yauzl.Entry[] = [];
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    size += entry.uncompressedSize;
    if (size > LIMITS.unpackedBytes) {
      const detail = `The file may hold at most ${LIMITS.unpackedBytes} bytes once it is unpacked.`;
      throw new ZipError('too-large', detail);
    }
    if (isWanted(entry.fileName)) entries.push(entry);
  }
  return entries;
}
