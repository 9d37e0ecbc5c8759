import { foldText } from '../../../domain/text/unicode.js';
import { LIMITS } from '../../../platform/limits.js';
import { dropFootnoteMarks } from './cell-text.js';
import { mentionsSecrecy, spellOutSymbols } from './secrecy-headers.js';

/** Suffixes that do not change what a header means. "(BC)" would, and so is not listed. */
const HARMLESS_SUFFIX =
  /\((?:s|es|optional|required|y\/n|yes\/no|true\/false|x|deg|degrees|yyyy[-md]*)\)|\b(?:y\/n|yes\/no)$/g;

/** Headers with the same key mean the same. */
export function headerKey(header: string): string {
  const whole = spellOutSymbols(header.slice(0, LIMITS.columnHeaderLength));
  const bare = dropFootnoteMarks(whole);
  // "Notes [gm]" only looks as if it had a footnote.
  const isMarkSecret = bare !== whole && mentionsSecrecy(whole) && !mentionsSecrecy(bare);
  const text = foldText(isMarkSecret ? whole : bare);
  return text.replace(HARMLESS_SUFFIX, '').replace(/[^\p{L}\p{N}]/gu, '') || text.trim();
}

export function shownHeader(header: string): string {
  return header.slice(0, LIMITS.columnHeaderLength).replaceAll('\0', '').trim().toWellFormed();
}
