import { basename } from 'node:path';
import { holdsPortrait, isPortraitFileOf } from '../../wiki-pages/portrait-file.js';
import { PageSkippedError, type PortraitStore } from '../../wiki-sync/sync-target.js';
import { PORTRAITS_FOLDER } from '../portraits-folder.js';
import type { VaultFolder } from './vault-folder.js';

/** Keeps portraits in a vault. A file that a person has changed is never replaced or removed. */
export class VaultPortraits implements PortraitStore {
  /** By file name. A person may have moved or copied a file. */
  private readonly paths = new Map<string, string[]>();

  constructor(
    private readonly folder: VaultFolder,
    private readonly campaign: string,
  ) {}

  async list(): Promise<string[]> {
    this.paths.clear();
    for await (const path of this.folder.files()) {
      const file = basename(path);
      if (isPortraitFileOf(this.campaign, file))
        this.paths.set(file, [...(this.paths.get(file) ?? []), path]);
    }
    return [...this.paths.keys()];
  }

  findObstacle(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  add(file: string, bytes: Buffer): Promise<void> {
    return this.folder.addFile(PORTRAITS_FOLDER, file, bytes);
  }

  async remove(file: string): Promise<void> {
    let hasChanged = false;
    for (const path of this.paths.get(file) ?? []) {
      const bytes = await this.folder.readBytes(path);
      if (bytes && !holdsPortrait(file, bytes)) hasChanged = true;
      else await this.folder.remove(path);
    }
    if (hasChanged)
      throw new PageSkippedError(
        'Someone has changed this portrait, which may now be secret. Delete or rename it.',
      );
  }
}
