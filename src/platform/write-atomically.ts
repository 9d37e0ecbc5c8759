import { randomUUID } from 'node:crypto';
import { open, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Writable } from 'node:stream';
import { CommandError } from './command-error.js';

/** Replaces `path` with what `fill` writes, but only once all of it is on disk. */
export async function writeAtomically(
  path: string,
  fill: (file: Writable) => Promise<void>,
): Promise<void> {
  const old = await stat(path).catch(() => undefined);
  if (old && !old.isFile()) throw new CommandError('usage', `${path} is not a plain file.`);
  const temporary = join(dirname(path), `.quickening-${randomUUID()}.part`);
  const file = await open(temporary, 'wx', old?.mode).catch(({ code }: NodeJS.ErrnoException) => {
    throw new CommandError('usage', `Nothing can be written in ${dirname(path)} (${code}).`);
  });
  try {
    await fill(file.createWriteStream({ flush: true }));
    await rename(temporary, path);
  } finally {
    await file.close();
    await rm(temporary, { force: true });
  }
}
