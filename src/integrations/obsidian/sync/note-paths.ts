import { basename, join } from 'node:path';
import { PageRefused } from '../../wiki-sync/sync-target.js';

/** A title comes over the network, so it is not trusted to stay in the folder. */
export function pathOf(folder: string, title: string): string {
  if (/^\.|[/\\\0]/.test(title)) throw new PageRefused('Its title is no name for a note.');
  return join(folder, `${title}.md`);
}

export function titleOf(path: string): string {
  return basename(path).slice(0, -'.md'.length);
}

export function folded(name: string): string {
  return name.normalize().toLowerCase();
}
