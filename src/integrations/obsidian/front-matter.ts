import { isMap, isNode, isScalar, Lexer, parseDocument, type Pair } from 'yaml';
import { toYaml } from '../wiki-pages/writers/properties.js';

const BLOCK = /^---[ \t]*\r?\n((?:[^\n]*\n)*?)---[ \t]*(?:\r?\n|$)/;

/** A note's front matter is not a list of `key: value` lines, so it cannot be edited safely. */
export class InvalidFrontMatterError extends Error {}

export interface NoteParts {
  /** The front matter, without its `---` lines. */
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
    // Only `toJS` detects a YAML alias without an anchor.
    throw new InvalidFrontMatterError();
  }
}

/**
 * Sets one property, or removes it if `value` is undefined. Comments on it go to the lines above,
 * and all other lines stay byte for byte.
 */
export function withProperty(yaml: string, key: string, value: unknown): string {
  const lines = value === undefined ? '' : toYaml({ [key]: value });
  const { contents } = parseDocument(yaml);
  const pairs: Pair[] = isMap(contents) ? contents.items : [];
  const pair = pairs.find((one) => isScalar(one.key) && one.key.value === key);
  const ranges = [pair?.key, pair?.value].flatMap((node) => (isNode(node) && node.range) || []);
  const [start] = ranges;
  const valueEnd = ranges.at(-2);
  if (start === undefined || valueEnd === undefined) return yaml + lines;
  const end = yaml.indexOf('\n', valueEnd - 1) + 1;
  const comments = [...new Lexer().lex(yaml.slice(start, end))].flatMap((token) =>
    token.startsWith('#') ? `${token}\n` : [],
  );
  return yaml.slice(0, start) + comments.join('') + lines + yaml.slice(end);
}
