/** The record that a section belongs to. Both markers name it, so sections can share a page. */
export interface SectionOwner {
  /** The campaign's id. */
  readonly campaign: string;
  /** From `toRecordKey`. */
  readonly record: string;
}

/** `damaged`: a marker is missing, doubled or out of order, so the section's extent is unknown. */
type FoundSection =
  | { readonly state: 'absent' | 'damaged' }
  | {
      readonly state: 'whole';
      readonly above: string;
      readonly body: string;
      readonly below: string;
    };

// An HTML comment is hidden in wikitext and in Markdown alike.
const MARKER = /<!--\s*quickening:(begin|end)\s+campaign:([\w-]+)\s+(\w+:[\w-]+)\s*-->/g;

export function toRecordKey({ type, id }: { readonly type: string; readonly id: string }): string {
  return `${type}:${id}`;
}

export function wrapInMarkers({ campaign, record }: SectionOwner, body: string): string {
  const marker = (edge: string): string =>
    `<!-- quickening:${edge} campaign:${campaign} ${record} -->`;
  return `${marker('begin')}\n${body.trim()}\n${marker('end')}`;
}

/** The keys of the campaign's records that have a marker in the text. */
export function findMarkedRecords(text: string, campaign: string): string[] {
  const ours = findMarkers(text).filter((marker) => marker.campaign === campaign);
  return [...new Set(ours.map(({ record }) => record))];
}

export function readSection(text: string, { campaign, record }: SectionOwner): FoundSection {
  const all = findMarkers(text);
  const ours = all.filter((marker) => marker.campaign === campaign && marker.record === record);
  const [begin, end] = ours;
  if (!begin) return { state: 'absent' };
  if (ours.length > 2 || begin.edge !== 'begin' || end?.edge !== 'end') return { state: 'damaged' };
  if (all[all.indexOf(begin) + 1] !== end) return { state: 'damaged' };
  return {
    state: 'whole',
    above: text.slice(0, begin.from),
    body: text.slice(begin.to, end.from).trim(),
    below: text.slice(end.to),
  };
}

/** Replaces the section, or adds it at the foot. Undefined if its markers are damaged. */
export function withSection(text: string, owner: SectionOwner, body: string): string | undefined {
  const found = readSection(text, owner);
  if (found.state === 'whole') return found.above + wrapInMarkers(owner, body) + found.below;
  return found.state === 'absent' ? joinParagraphs(text, wrapInMarkers(owner, body)) : undefined;
}

/** The text around the section. Undefined if the section's markers are damaged. */
export function withoutSection(text: string, owner: SectionOwner): string | undefined {
  const found = readSection(text, owner);
  if (found.state === 'whole')
    return joinParagraphs(found.above, found.below.replace(/^[\r\n]+/, ''));
  return found.state === 'absent' ? text : undefined;
}

function joinParagraphs(first: string, second: string): string {
  return [first.trimEnd(), second].filter((part) => part.trim()).join('\n\n');
}

interface Marker extends SectionOwner {
  readonly edge: string;
  readonly from: number;
  readonly to: number;
}

function findMarkers(text: string): Marker[] {
  return [...text.matchAll(MARKER)].map((match) => {
    const [whole, edge = '', campaign = '', record = ''] = match;
    return { edge, campaign, record, from: match.index, to: match.index + whole.length };
  });
}
