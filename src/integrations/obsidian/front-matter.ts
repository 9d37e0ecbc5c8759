import { isMap, isNode, isScalar, parseDocument, stringify, type Pair } from 'yaml';

const BLOCK = /^---[ \t]*\r?\n((?:[^\n]*\n)*?)---[ \t]*(?:\r?\n|$)/;

/** A note's front matter is no list of `key: value` lines, so it cannot be edited safely. */
export class InvalidFrontMatterError extends Error {}

export interface NoteParts {
  /** Without its fences. */
  readonly yaml: string;
  readonly body: string;
}

export function splitNote(note: string): NoteParts {
  const [block = '', yaml = ''] = BLOCK.exec(note) ?? [];
  return { yaml, body: note.slice(block.length) };
}

export function joinNote({ yaml, body }: NoteParts): string {
  return yaml.trim() === '' ? body : `---\n${yaml}---\n${body}`;
}

export function parseProperties(yaml: string): Map<string, unknown> {
  const document = parseDocument(yaml, { logLevel: 'error' });
  const { contents, errors } = document;
  if (errors.length > 0 || (contents && (!isMap(contents) || contents.flow))) {
    throw new InvalidFrontMatterError();
  }
  try {
    return new Map(Object.entries((document.toJS() as object | null) ?? {}));
  } catch {
    // An alias without its anchor shows only here.
    throw new InvalidFrontMatterError();
  }
}

/** Sets one property, or removes it if `value` is undefined. All other lines stay byte for byte. */
export function withProperty(yaml: string, key: string, value: unknown): string {
  const lines = value === undefined ? '' : linesOf(key, value);
  const { contents } = parseDocument(yaml);
  const pairs: Pair[] = isMap(contents) ? contents.items : [];
  const pair = pairs.find((one) => isScalar(one.key) && one.key.value === key);
  const ranges = [pair?.key, pair?.value].flatMap((node) => (isNode(node) && node.range) || []);
  const [start] = ranges;
  const valueEnd = ranges.at(-2);
  if (start === undefined || valueEnd === undefined) return yaml + lines;
  return yaml.slice(0, start) + lines + yaml.slice(yaml.indexOf('\n', valueEnd - 1) + 1);
}

/** Text is quoted, with an escape for all that could pass for a marker or a line's end. */
function linesOf(key: string, value: unknown): string {
  const yaml = stringify(
    { [key]: value },
    {
      defaultStringType: 'QUOTE_DOUBLE',
      defaultKeyType: 'PLAIN',
      doubleQuotedAsJSON: true,
      lineWidth: 0,
    },
  );
  return yaml.replace(
    /[<\u007F-\u009F\u2028\u2029\uFFFE\uFFFF]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
