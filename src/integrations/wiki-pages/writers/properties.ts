import { stringify } from 'yaml';
import { INFOBOX_LABELS, type InfoboxField, type Line, type WikiPage } from '../page-model.js';

const FIELD_PREFIX = 'field-';
/** The names that mean something to Obsidian, or that any page may have. */
const RESERVED = new Set([
  ...[
    'alias',
    'tag',
    'cssclass',
    'cssclasses',
    'publish',
    'permalink',
    'description',
    'image',
    'cover',
  ],
  ...['name', 'type', 'slug', ...INFOBOX_LABELS.map(toKey)],
]);
/** What could pass for a sync's marker or the end of a line. */
const UNSAFE = /[<\u007F-\u009F\u2028\u2029\uFFFE\uFFFF]/g;

/** A note's front matter. */
export function toProperties(page: WikiPage): Map<string, unknown> {
  const { type, slug, name, title, infobox, annotations } = page;
  const properties = new Map<string, unknown>(Object.entries({ name, type, slug }));
  for (const field of infobox) properties.set(toKey(field.label), toValue(page, field));
  const aliases = new Set([name, ...page.aliases]);
  aliases.delete(title);
  properties.set('aliases', [...aliases]);
  if (annotations?.tags.length) properties.set('tags', [...new Set(annotations.tags.map(toTag))]);
  for (const [field, value] of Object.entries(annotations?.fields ?? {}))
    properties.set(toFieldKey(field), value);
  return properties;
}

/** Quotes every text, and escapes what is unsafe in it. */
export function toYaml(properties: object): string {
  const yaml = stringify(properties, {
    defaultKeyType: 'PLAIN',
    defaultStringType: 'QUOTE_DOUBLE',
    doubleQuotedAsJSON: true,
    lineWidth: 0,
  });
  return yaml.replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function toKey(label: string): string {
  return label.toLowerCase().replaceAll(' ', '-');
}

/** A key is not quoted, so it can hold no escape. */
function toFieldKey(name: string): string {
  const key = toKey(name);
  const isFree = !RESERVED.has(key) && !key.startsWith(FIELD_PREFIX) && /^[\p{L}\p{N}]/u.test(key);
  return (isFree ? name : FIELD_PREFIX + name).replace(UNSAFE, '_');
}

/** Obsidian's tags have no spaces or punctuation, and more than digits. */
function toTag(tag: string): string {
  const valid = tag.replace(/[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}_/-]+/gu, '-');
  return /^\d+$/.test(valid) ? `_${valid}` : valid;
}

/** Obsidian follows a link only if it is the whole of a value. */
function toValue({ titles }: WikiPage, { values, property }: InfoboxField): unknown {
  const links = values.flatMap(([first]) => {
    const title = typeof first === 'object' && titles.get(first.id);
    return title ? `[[${title}]]` : [];
  });
  const plain = (line: Line): string =>
    line.map((piece) => (typeof piece === 'string' ? piece : piece.name)).join('');
  return property ?? (links.length > 0 ? [...new Set(links)] : values.map(plain).join('; '));
}
