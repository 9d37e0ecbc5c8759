import type { ScratchFile } from '../../../core/api/files/scratch-file.js';
import { Checksum } from '../archive-checksum.js';
import { FORMAT, MEMBERS } from '../archive-format.js';
import { readPieces } from './read-archive-items.js';
import { notAnArchive, refusal, tooNew } from './archive-problems.js';

/** Refuses a file that is not a Storyteller's archive, whole and as it was exported. */
export async function assertIntact(file: ScratchFile): Promise<void> {
  const checksum = new Checksum();
  const stated: { format?: unknown; checksum?: unknown } = {};
  let hasLog = false;
  let hasStrangers = false;
  for await (const { member, value } of readPieces(file)) {
    if (member === 'format' && typeof value === 'number' && value > FORMAT) {
      throw tooNew(`The archive has format ${value}`);
    }
    if (member === 'format' || member === 'checksum') stated[member] = value;
    // Not refused yet, since a newer format may be named further on.
    if (!MEMBERS.includes(member)) hasStrangers = true;
    else if (member !== 'checksum') checksum.add(member, value);
    hasLog ||= member === 'events';
  }
  if (stated.format !== FORMAT) throw notAnArchive();
  if (hasStrangers || stated.checksum !== checksum.value) {
    throw refusal('The archive was altered after its export: its checksum does not fit.');
  }
  if (!hasLog) {
    throw refusal("The archive has no log to restore. Export it with a Storyteller's key.");
  }
}
