import { CHECKSUM_LENGTH, findEdits, listChecksums } from './section-edits.js';

/** The record that a section belongs to. Every marker names it, so sections can share a page. */
export interface SectionOwner {
  /** The campaign's id. */
  readonly campaign: string;
  /** From `toRecordKey`. */
  readonly record: string;
}

interface SectionParts {
  readonly above: string;
  /** Without the section's markers. */
  readonly body: string;
  readonly below: string;
  /** Undefined if a person removed them, or release 0.1.0 wrote the section. */
  readonly checksums: readonly string[] | undefined;
}

/**
 * `damaged`: a marker is missing, doubled or out of order, so the body is all that may belong to
 * the section. `overlapping`: another section's marker is between this one's.
 */
type FoundSection =
  | { readonly state: 'absent' }
  | { readonly state: 'overlapping' }
  | ({ readonly state: 'whole' | 'damaged' } & SectionParts);

export interface SectionOptions {
  /** Matches what a target puts in each section for its own use, which is never a person's text. */
  readonly header?: RegExp;
  /** The page with its secrets, by which the sync knows its text in a section without checksums. */
  readonly fullText?: string;
  /** The rest of the page needs mending, so it is treated as if its markers were damaged. */
  readonly isDamaged?: boolean;
}

export interface SectionChange {
  readonly text: string;
  /** Whether people's edits were moved out of the section, to just below it. */
  readonly hasMovedEdits: boolean;
}

// An HTML comment is hidden in wikitext and in Markdown alike.
const MARKER =
  /<!--\s*quickening:(begin|checksums|end)\s+campaign:([\w-]+)\s+([\w-]+:[\w-]+)(?:\s+([\da-f]+))?\s*-->/g;
const CHECKSUM = new RegExp(`.{${CHECKSUM_LENGTH}}`, 'g');

export function toRecordKey({ type, id }: { readonly type: string; readonly id: string }): string {
  return `${type}:${id}`;
}

export function wrapInMarkers({ campaign, record }: SectionOwner, body: string): string {
  const marker = (kind: string, ...more: string[]): string =>
    [`<!-- quickening:${kind} campaign:${campaign}`, record, ...more, '-->'].join(' ');
  const checksums = marker('checksums', listChecksums(body).join(''));
  return [marker('begin'), body.trim(), checksums, marker('end')].join('\n');
}

/** The keys of the campaign's records that have a marker in the text. */
export function findMarkedRecords(text: string, campaign: string): string[] {
  const ours = findMarkers(text).filter((marker) => marker.campaign === campaign);
  return [...new Set(ours.map(({ record }) => record))];
}

export function readSection(text: string, { campaign, record }: SectionOwner): FoundSection {
  const all = findMarkers(text);
  const ours = all.filter((marker) => marker.campaign === campaign && marker.record === record);
  const [first, last] = [ours[0], ours.at(-1)];
  if (!first || !last) return { state: 'absent' };
  const [firstIndex, lastIndex] = [all.indexOf(first), all.indexOf(last)];
  if (lastIndex - firstIndex >= ours.length) return { state: 'overlapping' };
  const from = first.kind === 'begin' ? first.from : (all[firstIndex - 1]?.to ?? 0);
  const to = last.kind === 'end' ? last.to : (all[lastIndex + 1]?.from ?? text.length);
  const lists = ours.filter(({ kind }) => kind === 'checksums');
  const isWhole = first.kind === 'begin' && last.kind === 'end' && ours.length - lists.length === 2;
  return {
    state: isWhole ? 'whole' : 'damaged',
    above: text.slice(0, from),
    body: text.slice(from, to).replace(MARKER, '\n').trim(),
    below: text.slice(to),
    checksums: lists[0] && lists.flatMap(({ digits }) => digits.match(CHECKSUM) ?? []),
  };
}

/**
 * Replaces the section, or adds it at the foot. Undefined if its markers are left for a person to
 * mend. Damaged markers are replaced only when text must be taken down, since it may be secret.
 */
export function withSection(
  text: string,
  owner: SectionOwner,
  body: string,
  options: SectionOptions = {},
): SectionChange | undefined {
  const section = wrapInMarkers(owner, body);
  const found = readSection(text, owner);
  if (found.state === 'overlapping') return undefined;
  const isDamaged = found.state === 'damaged' || options.isDamaged;
  if (found.state === 'absent')
    return isDamaged ? undefined : { text: joinParagraphs(text, section), hasMovedEdits: false };
  if (!isDamaged && text === found.above + section + found.below)
    return { text, hasMovedEdits: false };
  const edits = findSectionEdits(found, body, options);
  if (isDamaged && !losesText(found, `${body}\n${edits}`, options)) return undefined;
  const rest = edits ? `\n\n${joinParagraphs(edits, found.below)}` : found.below;
  return { text: found.above + section + rest, hasMovedEdits: edits !== '' };
}

/** Leaves only what people wrote, in and around the section. Undefined if sections overlap. */
export function withoutSection(
  text: string,
  owner: SectionOwner,
  options: SectionOptions = {},
): SectionChange | undefined {
  const found = readSection(text, owner);
  if (found.state === 'overlapping') return undefined;
  if (found.state === 'absent') return { text, hasMovedEdits: false };
  const edits = findSectionEdits(found, '', options);
  const rest = joinParagraphs(found.above, joinParagraphs(edits, found.below));
  return { text: rest, hasMovedEdits: edits !== '' };
}

/** Without checksums, only what the page still says is known to be the sync's. */
function findSectionEdits(found: SectionParts, body: string, options: SectionOptions): string {
  const text = withoutHeader(found, options);
  if (found.checksums) return findEdits(text, [found.checksums]);
  const versions = [body, options.fullText ?? ''].map((one) => listChecksums(one, toSharedForm));
  return findEdits(text, versions, toSharedForm);
}

/**
 * Leaves out what release 0.1.0, which stored no checksums, wrote otherwise from the same facts: it
 * escaped a link's brackets and a passage's marks, and presumed nobody dead.
 */
function toSharedForm(passage: string): string {
  return passage
    .replace(/&#(91|93|124);/g, (_entity, code: string) => String.fromCharCode(Number(code)))
    .replaceAll('\\', '')
    .replace(/\[\[(?:[^[\]|]*\|)?|\]\]/g, '')
    .replace('| Presumed dead', '| Alive');
}

function losesText(found: SectionParts, remaining: string, options: SectionOptions): boolean {
  const kept = new Set(listChecksums(remaining));
  return listChecksums(withoutHeader(found, options)).some((checksum) => !kept.has(checksum));
}

function withoutHeader({ body }: SectionParts, { header }: SectionOptions): string {
  return header ? body.replace(new RegExp(header, 'g'), '\n') : body;
}

function joinParagraphs(first: string, second: string): string {
  const parts = [first.trimEnd(), second.replace(/^[\r\n]+/, '')];
  return parts.filter((part) => part.trim()).join('\n\n');
}

interface Marker extends SectionOwner {
  readonly kind: string;
  /** The checksums, one after another. */
  readonly digits: string;
  readonly from: number;
  readonly to: number;
}

function findMarkers(text: string): Marker[] {
  return [...text.matchAll(MARKER)].map((match) => {
    const [whole, kind = '', campaign = '', record = '', digits = ''] = match;
    return { kind, campaign, record, digits, from: match.index, to: match.index + whole.length };
  });
}
