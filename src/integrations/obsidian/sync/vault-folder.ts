import { isUtf8 } from 'node:buffer';
import { lstat, mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { CommandError } from '../../../platform/command-error.js';
import { writeAtomically } from '../../../platform/write-atomically.js';
import { PageSkippedError } from '../../wiki-sync/sync-target.js';

class NoteChangedError extends Error {}

/** Reads and writes the files in a folder, by relative path. Symbolic links are never followed. */
export class VaultFolder {
  constructor(private readonly root: string) {}

  async *notes(): AsyncGenerator<{ path: string; text: string }> {
    for await (const path of this.files()) {
      const bytes = /\.md$/i.test(path) ? await this.readBytes(path) : undefined;
      if (bytes) yield { path, text: bytes.toString() };
    }
  }

  /** Like Obsidian, skips names that start with a dot, such as its settings and trash. */
  async *files(subfolder = ''): AsyncGenerator<string> {
    const entries = await readdir(this.resolve(subfolder), { withFileTypes: true }).catch(
      ignoreMissing,
    );
    for (const entry of entries ?? []) {
      const path = join(subfolder, entry.name);
      if (entry.name.startsWith('.')) continue;
      if (entry.isDirectory()) yield* this.files(path);
      else if (entry.isFile()) yield path;
    }
  }

  /** For a path from `files`. Undefined if the file has gone since. */
  readBytes(path: string): Promise<Buffer | undefined> {
    return readFile(this.resolve(path)).catch(ignoreMissing);
  }

  /** Writes a new file in a folder directly below the root, and never replaces anything. */
  async addFile(subfolder: string, name: string, bytes: Buffer): Promise<void> {
    const path = join(subfolder, name);
    const folder = await lstat(this.resolve(subfolder)).catch(ignoreMissing);
    if (folder && !folder.isDirectory())
      throw new PageSkippedError(`${subfolder} is a link or a file, and not a folder.`);
    if (await lstat(this.resolve(path)).catch(ignoreMissing))
      throw new PageSkippedError(`${path} is in the way.`);
    await mkdir(this.resolve(subfolder), { recursive: true }).catch(throwFolderError);
    await writeAtomically(this.resolve(path), (file) => pipeline([bytes], file)).catch(
      throwFolderError,
    );
  }

  remove(path: string): Promise<void> {
    return rm(this.resolve(path), { force: true }).catch(throwFolderError);
  }

  /** Undefined if there is no such note. */
  async read(path: string): Promise<string | undefined> {
    const found = await lstat(this.resolve(path)).catch(ignoreMissing);
    if (!found) return undefined;
    if (!found.isFile())
      throw new PageSkippedError(`${path} is a link or a folder, and not a note.`);
    const bytes = await readFile(this.resolve(path)).catch(throwFolderError);
    if (!isUtf8(bytes)) throw new PageSkippedError(`${path} is not UTF-8. Save it as that.`);
    return bytes.toString();
  }

  /**
   * Writes the note, or removes it if `after` is empty. Returns false, having done nothing, if the
   * note no longer holds `before`.
   */
  async replace(path: string, before: string, after: string): Promise<boolean> {
    const requireUnchanged = async (): Promise<void> => {
      if (((await this.read(path)) ?? '') !== before) throw new NoteChangedError();
    };
    try {
      if (after === '') {
        await requireUnchanged();
        await rm(this.resolve(path), { force: true });
      } else {
        await mkdir(this.root, { recursive: true });
        // Flushing takes long enough for someone to save the note, so the check comes after it.
        await writeAtomically(this.resolve(path), (file) =>
          pipeline([after], file).then(requireUnchanged),
        );
      }
      return true;
    } catch (error) {
      if (error instanceof NoteChangedError) return false;
      return throwFolderError(error as NodeJS.ErrnoException);
    }
  }

  rename(from: string, to: string): Promise<void> {
    return rename(this.resolve(from), this.resolve(to)).catch(throwFolderError);
  }

  /** Whether both paths exist and are different files, even on a case-insensitive disk. */
  async areDistinctFiles(a: string, b: string): Promise<boolean> {
    const [first, second] = await Promise.all(
      [a, b].map((path) => lstat(this.resolve(path), { bigint: true }).catch(ignoreMissing)),
    );
    return first !== undefined && second !== undefined && first.ino !== second.ino;
  }

  private resolve(path: string): string {
    return join(this.root, path);
  }
}

function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  return error.code === 'ENOENT' ? undefined : throwFolderError(error);
}

function throwFolderError(error: NodeJS.ErrnoException): never {
  if (!error.syscall) throw error;
  const outcome = error.code === 'ENOTDIR' ? 'usage' : 'fault';
  throw new CommandError(outcome, `The folder cannot be used. ${error.message}`);
}
