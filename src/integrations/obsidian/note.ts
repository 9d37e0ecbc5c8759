import {
  readSection,
  withoutSection,
  withSection,
  type SectionOwner,
} from '../wiki-pages/marked-section.js';
import { joinNote, parseProperties, splitNote, type NoteParts } from './front-matter.js';
import {
  parseManagedComment,
  toManagedComment,
  withManagedProperties,
  type ManagedProperties,
} from './managed-properties.js';

// These functions return undefined for damaged markers, and may throw `InvalidFrontMatterError`.

/** The note with this page's text as the owner's section, and the page's properties. */
export function withPage(note: string, owner: SectionOwner, markdown: string): string | undefined {
  const page = splitNote(markdown.replace(/\r\n?/g, '\n'));
  return editNote(note, owner, (parts, before) => {
    const { yaml, managed } = withManagedProperties(parts.yaml, before, parseProperties(page.yaml));
    const section = `${toManagedComment(managed)}\n\n${page.body.trim()}\n`;
    const body = withSection(parts.body, owner, section);
    return body === undefined ? undefined : { yaml, body };
  });
}

/** The note without the owner's section and properties; empty if the user added nothing. */
export function withoutPage(note: string, owner: SectionOwner): string | undefined {
  const rest = editNote(note, owner, (parts, before) => {
    const body = withoutSection(parts.body, owner);
    if (body === undefined) return undefined;
    return { yaml: withManagedProperties(parts.yaml, before, new Map()).yaml, body };
  });
  return rest?.trim() === '' ? '' : rest;
}

/** Keeps the note's byte order mark and line ends. */
function editNote(
  note: string,
  owner: SectionOwner,
  edit: (parts: NoteParts, managed: ManagedProperties) => NoteParts | undefined,
): string | undefined {
  const bom = note.startsWith('\uFEFF') ? '\uFEFF' : '';
  const isCrlf = note.includes('\r\n') && !/(?<!\r)\n/.test(note);
  const text = note.slice(bom.length);
  const before = splitNote(isCrlf ? text.replaceAll('\r\n', '\n') : text);
  const found = readSection(before.body, owner);
  const after = edit(before, parseManagedComment(found.state === 'whole' ? found.body : ''));
  if (!after) return undefined;
  if (after.yaml === before.yaml && after.body === before.body) return note;
  const whole = joinNote(after).replace(/(?<!\n)$/, '\n');
  return bom + (isCrlf ? whole.replaceAll('\n', '\r\n') : whole);
}
