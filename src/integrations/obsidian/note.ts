import {
  readSection,
  withoutSection,
  withSection,
  type Owner,
} from '../wiki-pages/marked-section.js';
import { noteOf, partsOf, propertiesIn, type Parts } from './front-matter.js';
import { claimsIn, commentOf, withOwnProperties, type Claims } from './managed-properties.js';

// Each gives undefined if the section's markers are damaged, and may throw `BadFrontMatter`.

/** The note with this page's text as the owner's section, and the page's properties. */
export function withPage(note: string, owner: Owner, markdown: string): string | undefined {
  const page = partsOf(markdown.replace(/\r\n?/g, '\n'));
  return edited(note, owner, (parts, before) => {
    const { yaml, claims } = withOwnProperties(parts.yaml, before, propertiesIn(page.yaml));
    const body = withSection(parts.body, owner, `${commentOf(claims)}\n\n${page.body.trim()}\n`);
    return body === undefined ? undefined : { yaml, body };
  });
}

/** What people wrote in the note, which is empty if they wrote nothing. */
export function withoutPage(note: string, owner: Owner): string | undefined {
  const rest = edited(note, owner, (parts, before) => {
    const body = withoutSection(parts.body, owner);
    if (body === undefined) return undefined;
    return { yaml: withOwnProperties(parts.yaml, before, new Map()).yaml, body };
  });
  return rest?.trim() === '' ? '' : rest;
}

/** Keeps the note's byte order mark and line ends. */
function edited(
  note: string,
  owner: Owner,
  edit: (parts: Parts, claims: Claims) => Parts | undefined,
): string | undefined {
  const mark = note.startsWith('\uFEFF') ? '\uFEFF' : '';
  const isCrlf = note.includes('\r\n') && !/(?<!\r)\n/.test(note);
  const text = note.slice(mark.length);
  const before = partsOf(isCrlf ? text.replaceAll('\r\n', '\n') : text);
  const found = readSection(before.body, owner);
  const after = edit(before, claimsIn(found.state === 'whole' ? found.body : ''));
  if (!after) return undefined;
  if (after.yaml === before.yaml && after.body === before.body) return note;
  const whole = noteOf(after).replace(/(?<!\n)$/, '\n');
  return mark + (isCrlf ? whole.replaceAll('\n', '\r\n') : whole);
}
