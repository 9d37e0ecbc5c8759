import { promisify } from 'node:util';
import { inflateRaw } from 'node:zlib';
import { Uint8ArrayReader, ZipReader, type Entry } from '@zip.js/zip.js';
import { Problem } from '../../core/api/problems/problem.js';
import { LIMITS } from '../../platform/limits.js';
import { fileProblem } from './file-problems.js';

const LOCAL_HEADER = { signature: 'PK\x03\x04', size: 30, nameLengthAt: 26, extraLengthAt: 28 };
const EMPTY_ZIP = 'PK\x05\x06';
const STORED = 0;
const DEFLATED = 8;

const inflate = promisify(inflateRaw);

export function isZip(bytes: Buffer): boolean {
  return [LOCAL_HEADER.signature, EMPTY_ZIP].includes(bytes.toString('latin1', 0, 4));
}

/** A file in a zip, which is unpacked each time that it is read. */
export interface PackedFile {
  readonly size: number;
  read(): Promise<Buffer>;
}

/**
 * Lists a zip's files, by path. To stop zip bombs, the declared sizes are added up before
 * anything is inflated, and inflating stops at a file's declared size.
 */
export async function openZip(bytes: Buffer): Promise<Map<string, PackedFile>> {
  const entries = await listEntries(bytes).catch(refuseDamaged);
  return new Map(
    entries.map((entry) => [
      entry.filename,
      { size: entry.uncompressedSize, read: () => readEntry(bytes, entry).catch(refuseDamaged) },
    ]),
  );
}

/** Unpacks the wanted files, by path. */
export async function unzip(
  bytes: Buffer,
  isWanted: (path: string) => boolean,
): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  for (const [path, file] of await openZip(bytes)) {
    if (isWanted(path)) files.set(path, await file.read());
  }
  return files;
}

function refuseDamaged(error: unknown): never {
  if (error instanceof Problem) throw error;
  throw fileProblem('unreadable-file', 'The file is cut off or damaged. Save it again.');
}

async function listEntries(bytes: Buffer): Promise<Entry[]> {
  // Some Windows programs write backslashes in paths.
  const normalizeFilename = (path: string): string => path.replaceAll('\\', '/');
  const zip = new ZipReader(new Uint8ArrayReader(bytes), { normalizeFilename });
  const entries: Entry[] = [];
  let size = 0;
  for await (const entry of zip.getEntriesGenerator()) {
    if (entries.push(entry) > LIMITS.zipEntries) {
      throw fileProblem('too-large', `A zip may hold at most ${LIMITS.zipEntries} files.`);
    }
    size += entry.uncompressedSize;
    if (size > LIMITS.unpackedBytes) {
      const detail = `The file may hold at most ${LIMITS.unpackedBytes} bytes once it is unpacked.`;
      throw fileProblem('too-large', detail);
    }
  }
  return entries;
}

// zip.js would inflate through web streams, which is six times slower for many small files.
async function readEntry(bytes: Buffer, entry: Entry): Promise<Buffer> {
  const { compressionMethod, compressedSize, uncompressedSize } = entry;
  const local = bytes.subarray(entry.offset);
  const { size, nameLengthAt, extraLengthAt } = LOCAL_HEADER;
  if (!isZip(local) || entry.encrypted || ![STORED, DEFLATED].includes(compressionMethod)) {
    throw new Error('The entry cannot be read.');
  }
  const start = size + local.readUInt16LE(nameLengthAt) + local.readUInt16LE(extraLengthAt);
  const packed = local.subarray(start, start + compressedSize);
  const limit = { maxOutputLength: uncompressedSize + 1 };
  const content = compressionMethod === STORED ? packed : await inflate(packed, limit);
  if (content.length !== uncompressedSize) throw new Error('The entry has another size.');
  return content;
}
