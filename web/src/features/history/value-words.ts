import { formatNumber, toLabel } from '../../text/words';

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;
const AUDIENCES = new Map([
  ['public', 'Everyone'],
  ['watchers', 'Watchers only'],
  ['storyteller', 'The Storyteller only'],
]);
const LABELS = new Map(
  Object.entries({
    visibility: 'Seen by',
    slug: 'Name in its address',
    formerSlugs: 'Former addresses',
    externalIds: 'Names in other tools',
    fields: 'Own fields',
    parent: 'Within',
    after: 'Follows',
    publicKind: 'Passes as',
    storytellerNotes: 'Storyteller’s notes',
    ruleset: 'Rulebook',
  }),
);
/** The fields whose values are the service's own words, and not a user's. */
const CHOICES = new Set(['kind', 'publicKind', 'status', 'outcome', 'stakes', 'ruleset', 'action']);
/** The fields whose keys a user wrote. */
const OWN_KEYS = new Set(['fields', 'externalIds']);
/** The parts of a value that name it, and so need no label. */
const NAMING = ['name', 'title', 'character'];
const UNSHOWN = new Set(['id', 'slug', 'links', 'seed']);

export function labelOf(field: string): string {
  return LABELS.get(field) ?? toLabel(field).replace(/ visibility$/, ' seen by');
}

/** A stored value in plain words, with a line for each item of a list. Empty if there is no value. */
export function describeField(field: string, value: unknown): string {
  if (value === null || value === undefined) return '';
  if (field === 'portrait') return 'A picture';
  if (field === 'seed') return 'Set';
  if (Array.isArray(value)) return value.map((item) => describeField(field, item)).join('\n');
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return Math.abs(value) < 10_000 ? `${value}` : formatNumber(value);
  return typeof value === 'string' ? describeText(field, value) : describeObject(field, value);
}

function describeText(field: string, text: string): string {
  if (UUID.test(text)) return 'Another record';
  if (/^visibility$|Visibility$/.test(field)) return AUDIENCES.get(text) ?? text;
  return CHOICES.has(field) ? toLabel(text) : text;
}

function describeObject(field: string, value: object): string {
  const entries: [string, unknown][] = Object.entries(value);
  if (OWN_KEYS.has(field)) {
    return entries.map(([key, part]) => `${key}: ${describeField('', part)}`).join('\n');
  }
  if ('label' in value && typeof value.label === 'string') return value.label;
  const parts = entries
    .filter(([key, part]) => !UNSHOWN.has(key) && !(key === 'visibility' && part === 'public'))
    .map(([key, part]) => ({ key, words: describeField(key, part).replaceAll('\n', ', ') }))
    .filter(({ words }) => words !== '');
  const name = parts.find(({ key }) => NAMING.includes(key));
  const rest = parts
    .filter((part) => part !== name)
    .map(({ key, words }) => `${labelOf(key)}: ${words}`);
  if (!name) return rest.join('\n');
  return rest.length > 0 ? `${name.words} (${rest.join('; ')})` : name.words;
}
