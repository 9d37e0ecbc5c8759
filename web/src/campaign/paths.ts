import type { View } from './view';

/** Anything that has a page: a record, a deed or a duel, as lists and links name it. */
export interface Target {
  /** The kind of record or of deed. */
  type: string;
  id: string;
  slug?: string | null;
}

const SECTIONS = new Map([
  ['character', 'characters'],
  // A birth has its character's id.
  ['birth', 'characters'],
  ['place', 'places'],
  ['group', 'groups'],
  ['chronicle', 'chronicles'],
  ['entry', 'entries'],
  ['report', 'reports'],
  ['story-event', 'story-events'],
  ['relationship', 'relationships'],
  ['duel', 'duels'],
  ['beheading', 'beheadings'],
]);

/** The path of a target's page, within its campaign. */
export function pathOf({ type, id, slug }: Target): string {
  if (type === 'campaign') return '';
  return `${SECTIONS.get(type) ?? 'deeds'}/${encodeURIComponent(slug ?? id)}`;
}

/** The address of a path within a campaign, which may have a query and a fragment. It keeps the view. */
export function addressIn(campaign: string, path: string, { asOf, as }: View): string {
  const url = new URL(`campaigns/${encodeURIComponent(campaign)}/${path}`, 'http://app/');
  for (const [name, value] of Object.entries({ asOf, as })) {
    if (value && !url.searchParams.has(name)) url.searchParams.set(name, value);
    // A path leaves the view by stating it as empty.
    if (url.searchParams.get(name) === '') url.searchParams.delete(name);
  }
  return url.pathname.replace(/\/$/, '') + url.search + url.hash;
}
