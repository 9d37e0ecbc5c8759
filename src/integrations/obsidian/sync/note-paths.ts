import { basename, join } from 'node:path';
import { PageSkippedError } from '../../wiki-sync/sync-target.js';

/** A title comes from the network, so it is checked for anything that would leave the folder. */
export function toNotePath(folder: string, title: string): string {
  if (/^\.|[/\\\0]/.test(title)) throw new PageSkippedError('Its title is no name for a note.');
  return join(folder, `${title}.md`);
}

export function toNoteTitle(path: string): string {
  return basename(path).slice(0, -'.md'.length);
}

export function foldCase(name: string): string {
  return name.normalize().toLowerCase();
}
