import type { ScratchFile } from '../../core/api/files/scratch-file.js';
import { ArchiveChecksum } from './archive-checksum.js';

/** Writes an archive's JSON one top-level member at a time, with each record on its own line. */
export class ArchiveWriter {
  private readonly checksum = new ArchiveChecksum();

  constructor(private readonly file: ScratchFile) {}

  async value(member: string, value: unknown): Promise<void> {
    this.checksum.add(member, value);
    await this.begin(member, JSON.stringify(value));
  }

  async list(member: string, batches: AsyncIterable<readonly object[]>): Promise<void> {
    await this.begin(member, '[');
    let written = 0;
    for await (const batch of batches) {
      for (const item of batch) this.checksum.add(member, item);
      const lines = batch.map((item) => `${written++ > 0 ? ',' : ''}\n${JSON.stringify(item)}`);
      await this.file.write(lines.join(''));
    }
    await this.file.write('\n]');
  }

  end(): Promise<void> {
    return this.begin('checksum', `"${this.checksum.value}"}\n`);
  }

  private begin(member: string, text: string): Promise<void> {
    return this.file.write(`${this.file.size === 0 ? '{' : ',\n'}"${member}":${text}`);
  }
}
