import type { ScratchFile } from '../../../core/api/files/scratch-file.js';
import { ArchiveChecksum } from '../archive-checksum.js';
import { FORMAT, MEMBERS } from '../archive-format.js';
import { readArchiveItems } from './read-archive-items.js';
import { notAnArchive, invalidArchive, tooNew } from './archive-problems.js';

/** Refuses any file but a complete, unaltered archive that was exported by a Storyteller. */
export async function assertIntact(file: ScratchFile): Promise<void> {
  const checksum = new ArchiveChecksum();
  const stated: { format?: unknown; checksum?: unknown } = {};
  let hasLog = false;
  let hasUnknownMembers = false;
  for await (const { member, value } of readArchiveItems(file)) {
    if (member === 'format' && typeof value === 'number' && value > FORMAT) {
      throw tooNew(`The archive has format ${value}`);
    }
    if (member === 'format' || member === 'checksum') stated[member] = value;
    // An unknown member is not refused yet: a later `format` may show that the archive is newer.
    if (!MEMBERS.includes(member)) hasUnknownMembers = true;
    else if (member !== 'checksum') checksum.add(member, value);
    hasLog ||= member === 'events';
  }
  if (stated.format !== FORMAT) throw notAnArchive();
  if (hasUnknownMembers || stated.checksum !== checksum.value) {
    throw invalidArchive('The archive was altered after its export: its checksum does not fit.');
  }
  if (!hasLog) {
    throw invalidArchive("The archive has no log to restore. Export it with a Storyteller's key.");
  }
}
