import { randomUUID } from 'node:crypto';
import { open, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Writable } from 'node:stream';
import { CommandError } from '../cli/exit-codes.js';

/** Gives `path` what `fill` writes, once that is all on the disk. Until then it stays as it was. */
export async function writeWhole(
  path: string,
  fill: (file: Writable) => Promise<void>,
): Promise<void> {
  const old = await stat(path).catch(() => undefined);
  if (old && !old.isFile()) throw new CommandError('usage', `${path} is not a plain file.`);
  const part = join(dirname(path), `.quickening-${randomUUID()}.part`);
  const file = await open(part, 'wx', old?.mode).catch(({ code }: NodeJS.ErrnoException) => {
    throw new CommandError('usage', `Nothing can be written in ${dirname(path)} (${code}).`);
  });
  try {
    await fill(file.createWriteStream({ flush: true }));
    await rename(part, path);
  } finally {
    await file.close();
    await rm(part, { force: true });
  }
}
