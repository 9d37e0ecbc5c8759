import type { ScratchFile } from '../../core/api/files/scratch-file.js';
import { Problem } from '../../core/api/problems/problem.js';
import type { WriteScope } from '../../core/auth/scope.js';
import type { StoredImage, StoredPortrait } from '../../modules/portraits/portrait.schemas.js';
import type { PortraitsService } from '../../modules/portraits/portraits.service.js';
import { LIMITS } from '../../platform/limits.js';
import type { PackedFile } from '../import-export/zip.js';
import type { KankaImage } from './reading/read-kanka-export.js';

/** An export's portraits. Their images wait in a file, so that only one is in memory at a time. */
export class KankaPortraits {
  /** Each file's portrait, or the reason why it can be none. */
  private readonly prepared = new Map<PackedFile, StoredPortrait | string>();
  /** Where each portrait's images are in the file, by its `imageId`. */
  private readonly ranges = new Map<string, [start: number, end: number]>();

  constructor(
    private readonly scratch: ScratchFile,
    private readonly service: PortraitsService,
  ) {}

  /** This is slow, so call it before the campaign is locked. */
  async prepare(images: Iterable<KankaImage>): Promise<void> {
    for (const { file } of images) {
      if (!this.prepared.has(file)) this.prepared.set(file, await this.prepareFile(file));
    }
  }

  /** Gives the portrait, or a sentence that says why the image can be none. */
  get({ file }: KankaImage): StoredPortrait | string {
    return this.prepared.get(file) ?? 'It was not read.';
  }

  /** Stores the images of a portrait, if it is from this export. */
  async store(tx: WriteScope, { imageId }: StoredPortrait): Promise<void> {
    const range = this.ranges.get(imageId);
    if (!range) return;
    const images = JSON.parse(String(await this.scratch.bytes(...range))) as StoredImage[];
    await this.service.storeImages(tx, images);
  }

  private async prepareFile(file: PackedFile): Promise<StoredPortrait | string> {
    if (file.size > LIMITS.portraitBytes) {
      return `A portrait may have at most ${LIMITS.portraitBytes} bytes.`;
    }
    try {
      const { portrait, images } = await this.service.prepare(await file.read());
      const start = this.scratch.size;
      await this.scratch.write(JSON.stringify(images));
      this.ranges.set(portrait.imageId, [start, this.scratch.size]);
      return portrait;
    } catch (error) {
      if (error instanceof Problem) return error.message;
      throw error;
    }
  }
}
