const STRING = String.raw`u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")`;
const NOTHING = 'None|null|nan|NA|NULL';
const BRACKETS = /^(?:\[(.*)\]|(?:c|list)?\((.*)\)|\{(.*)\})$/s;
/** NumPy parts its items by spaces alone. */
const ITEM = new RegExp(String.raw`\s*(?:(${STRING})|${NOTHING})\s*,?`, 'gy');
const ESCAPE = /\\(?:u([\da-fA-F]{4})|x([\da-fA-F]{2})|(.))/g;
const UNQUOTED = /^\[([^[\]'";]+)\]$|^\{([^{}':;]+)\}$/;

/** Reads a list of strings as JSON, Python or R writes it. Undefined for any other text. */
export function parseListLiteral(text: string): string[] | undefined {
  if (text === 'character(0)') return [];
  const brackets = BRACKETS.exec(text);
  if (!brackets) return undefined;
  const inner = (brackets[1] ?? brackets[2] ?? brackets[3] ?? '').trim();
  const items = [...inner.matchAll(ITEM)];
  if (items.reduce((length, [item]) => length + item.length, 0) < inner.length) return undefined;
  const strings = items.flatMap(([, string]) => (string ? unquote(string) : []));
  // "(None)" is a remark, and not a list.
  return strings.length === 0 && text.startsWith('(') ? undefined : strings;
}

/** Takes the brackets off a list whose items need no quotes, as YAML and PostgreSQL write it. */
export function withoutListBrackets(text: string): string {
  const [, square, curly] = UNQUOTED.exec(text) ?? [];
  const inner = square ?? curly;
  return inner?.includes(',') ? inner : text;
}

function unquote(string: string): string {
  return string
    .replace(/^u?.|.$/g, '')
    .replace(ESCAPE, (_escape, wide?: string, narrow?: string, letter?: string) => {
      const code = wide ?? narrow;
      if (code) return String.fromCharCode(parseInt(code, 16));
      return letter?.replace(/[nrt]/, ' ') ?? '';
    });
}
