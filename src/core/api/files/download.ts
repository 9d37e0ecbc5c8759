import { StreamableFile } from '@nestjs/common';
import type { ScratchFile } from './scratch-file.js';

/** A reply that is a file for the client to save. */
export class Download {
  constructor(
    private readonly file: ScratchFile,
    private readonly type: string,
    private readonly fileName: string,
  ) {}

  get etag(): string {
    return `"${this.file.digest}"`;
  }

  send(): StreamableFile {
    const stream = this.file.stream().once('close', () => this.discard());
    const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(this.fileName)}`;
    return new StreamableFile(stream, { type: this.type, disposition, length: this.file.size });
  }

  discard(): void {
    void this.file.close();
  }
}
