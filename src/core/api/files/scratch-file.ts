import { createHash, randomUUID } from 'node:crypto';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';

export type Chunk = string | Uint8Array;

const BLOCK_BYTES = 65_536;

/**
 * A file on its way in or out. It rests on disk so that neither memory nor a transaction has to
 * wait for a slow client. It has no name, so even a crash leaves nothing behind.
 */
export class ScratchFile {
  size = 0;
  private readonly hash = createHash('sha256');

  private constructor(readonly handle: FileHandle) {}

  /** `fill` writes it. The caller closes it, unless `fill` throws. */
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

  /** Each call goes to the disk, so hand it a batch and not a line. */
  async write(chunk: Chunk): Promise<void> {
    await this.handle.appendFile(chunk);
    this.hash.update(chunk);
    this.size += Buffer.byteLength(chunk);
  }

  /** From its start, as often as is needed. */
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
