import { createHash, randomUUID } from 'node:crypto';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';

export type Chunk = string | Uint8Array;

const BLOCK_BYTES = 65_536;

/**
 * A temporary file for an upload or a download. It is on disk so that a slow client ties up neither
 * memory nor a transaction. It is unlinked once open, so even a crash leaves nothing behind.
 */
export class ScratchFile {
  size = 0;
  private readonly hash = createHash('sha256');

  private constructor(readonly handle: FileHandle) {}

  /** Creates a file for `fill` to write. The caller must close it, unless `fill` throws. */
  static async filledBy(fill: (file: ScratchFile) => Promise<void>): Promise<ScratchFile> {
    const path = join(tmpdir(), `quickening-${randomUUID()}`);
    const file = new ScratchFile(await open(path, 'wx+', 0o600));
    try {
      await rm(path);
      await fill(file);
      return file;
    } catch (error) {
      await file.close();
      throw error;
    }
  }

  get digest(): string {
    return this.hash.copy().digest('base64url');
  }

  /** Unbuffered, so pass large chunks and not single lines. */
  async write(chunk: Chunk): Promise<void> {
    await this.handle.appendFile(chunk);
    this.hash.update(chunk);
    this.size += Buffer.byteLength(chunk);
  }

  /** Reads the file from its start. May be called more than once. */
  stream(): Readable {
    return Readable.from(this.blocks(), { objectMode: false });
  }

  async bytes(start = 0, end = this.size): Promise<Buffer> {
    const buffer = Buffer.alloc(Math.max(0, Math.min(end, this.size) - start));
    await this.handle.read({ buffer, position: start });
    return buffer;
  }

  close(): Promise<void> {
    return this.handle.close();
  }

  private async *blocks(): AsyncGenerator<Buffer> {
    for (let at = 0; at < this.size; at += BLOCK_BYTES)
      yield await this.bytes(at, at + BLOCK_BYTES);
  }
}
