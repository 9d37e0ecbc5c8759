import { isUtf8 } from 'node:buffer';
import { lstat, mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { CommandError } from '../../../cli/exit-codes.js';
import { writeWhole } from '../../../platform/write-atomically.js';
import { PageRefused } from '../../wiki-sync/sync-target.js';

/** The notes in a folder, by their paths within it. No symbolic link is followed. */
export class Folder {
  constructor(private readonly root: string) {}

  /** Leaves out what Obsidian does: all that starts with a dot, such as its settings and trash. */
  async *notes(within = ''): AsyncGenerator<{ path: string; text: string }> {
    const entries = await readdir(this.at(within), { withFileTypes: true }).catch(unlessMissing);
    for (const entry of entries ?? []) {
      const path = join(within, entry.name);
      if (entry.name.startsWith('.')) continue;
      if (entry.isDirectory()) yield* this.notes(path);
      else if (entry.isFile() && /\.md$/i.test(path)) {
        const text = await readFile(this.at(path), 'utf8').catch(unlessMissing);
        if (text !== undefined) yield { path, text };
      }
    }
  }

  /** Undefined if there is no such note. */
  async read(path: string): Promise<string | undefined> {
    const found = await lstat(this.at(path)).catch(unlessMissing);
    if (!found) return undefined;
    if (!found.isFile()) throw new PageRefused(`${path} is a link or a folder, and not a note.`);
    const bytes = await readFile(this.at(path)).catch(fail);
    if (!isUtf8(bytes)) throw new PageRefused(`${path} is not UTF-8. Save it as that.`);
    return bytes.toString();
  }

  async write(path: string, text: string): Promise<void> {
    await mkdir(this.root, { recursive: true }).catch(fail);
    await writeWhole(this.at(path), (file) => pipeline([text], file)).catch(fail);
  }

  rename(from: string, to: string): Promise<void> {
    return rename(this.at(from), this.at(to)).catch(fail);
  }

  remove(path: string): Promise<void> {
    return rm(this.at(path), { force: true }).catch(fail);
  }

  /** Whether two paths are two notes. Where letter case makes no difference, they may be one. */
  async areTwo(a: string, b: string): Promise<boolean> {
    const [first, second] = await Promise.all(
      [a, b].map((path) => lstat(this.at(path), { bigint: true }).catch(unlessMissing)),
    );
    return first !== undefined && second !== undefined && first.ino !== second.ino;
  }

  private at(path: string): string {
    return join(this.root, path);
  }
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  return error.code === 'ENOENT' ? undefined : fail(error);
}

function fail(error: NodeJS.ErrnoException): never {
  if (!error.syscall) throw error;
  const outcome = error.code === 'ENOTDIR' ? 'usage' : 'fault';
  throw new CommandError(outcome, `The folder cannot be used. ${error.message}`);
}
