import {
  readSection,
  withoutSection,
  withSection,
  type SectionChange,
  type SectionOwner,
} from '../wiki-pages/marked-section.js';
import { InvalidFrontMatterError, joinNote, parseProperties, splitNote } from './front-matter.js';
import {
  editProperties,
  MANAGED_COMMENT,
  toManagedComment,
  type PropertyChange,
} from './managed-properties.js';

export interface NoteChange extends SectionChange {
  /** The sync's properties whose values a person changed, and which are now theirs. */
  readonly editedProperties: readonly string[];
  readonly hasInvalidFrontMatter: boolean;
}

// These functions return undefined for damaged markers. Invalid front matter throws
// `InvalidFrontMatterError`, unless text must come down.
// `fullText` is described in `SectionOptions`.

/** The note with this page's text as the owner's section, and the page's properties. */
export function withPage(
  note: string,
  owner: SectionOwner,
  markdown: string,
  fullText?: string,
): NoteChange | undefined {
  const page = splitNote(markdown.replace(/\r\n?/g, '\n'));
  return editNote(note, owner, parseProperties(page.yaml), (body, { managed, isInvalid }) => {
    const section = `${toManagedComment(managed)}\n\n${page.body.trim()}\n`;
    const options = { header: MANAGED_COMMENT, fullText, isDamaged: isInvalid };
    return withSection(body, owner, section, options);
  });
}

/** The note without the sync's text and properties; empty if people added nothing. */
export function withoutPage(
  note: string,
  owner: SectionOwner,
  fullText?: string,
): NoteChange | undefined {
  const change = editNote(note, owner, new Map(), (body) =>
    withoutSection(body, owner, { header: MANAGED_COMMENT, fullText }),
  );
  return change?.text.trim() === '' ? { ...change, text: '' } : change;
}

/** Keeps the note's byte order mark and line ends. */
function editNote(
  note: string,
  owner: SectionOwner,
  wanted: ReadonlyMap<string, unknown>,
  editBody: (body: string, properties: PropertyChange) => SectionChange | undefined,
): NoteChange | undefined {
  const bom = note.startsWith('\uFEFF') ? '\uFEFF' : '';
  const isCrlf = note.includes('\r\n') && !/(?<!\r)\n/.test(note);
  const text = note.slice(bom.length);
  const before = splitNote(isCrlf ? text.replaceAll('\r\n', '\n') : text);
  const found = readSection(before.body, owner);
  const properties = editProperties(before.yaml, 'body' in found ? found.body : '', wanted);
  const section = editBody(before.body, properties);
  const { yaml, editedProperties, isInvalid = false } = properties;
  if (!section && isInvalid) throw new InvalidFrontMatterError();
  if (!section) return undefined;
  const change = { ...section, editedProperties, hasInvalidFrontMatter: isInvalid };
  if (yaml === before.yaml && section.text === before.body) return { ...change, text: note };
  const whole = joinNote({ yaml, body: section.text }).replace(/(?<!\n)$/, '\n');
  return { ...change, text: bom + (isCrlf ? whole.replaceAll('\n', '\r\n') : whole) };
}
