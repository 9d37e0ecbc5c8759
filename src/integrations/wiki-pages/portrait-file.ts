import { hashedUuid } from '../../platform/hashed-uuid.js';
import type { Portrait } from '../../modules/portraits/portrait.dto.js';

/*
 * A portrait's file is named by its campaign and its bytes. So its name tells nothing of the
 * character, needs no move at a rename, and lets a sync know its own files without keeping a list.
 */

const NAME = /^Quickening-[\da-f-]{36}-([\da-f]{32})\.(?:png|jpeg|webp)$/;

export function portraitFilePrefix(campaign: string): string {
  return `Quickening-${campaign}-`;
}

export function toPortraitFile(campaign: string, { checksum, contentType }: Portrait): string {
  return `${portraitFilePrefix(campaign)}${checksum}.${contentType.replace('image/', '')}`;
}

export function isPortraitFileOf(campaign: string, name: string): boolean {
  return name.startsWith(portraitFilePrefix(campaign)) && NAME.test(name);
}

/** Whether these are the bytes that the file is named for. */
export function holdsPortrait(name: string, bytes: Buffer): boolean {
  return NAME.exec(name)?.[1] === hashedUuid(bytes.toString('base64')).replaceAll('-', '');
}
