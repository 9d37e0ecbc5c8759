import { escapeUTF8 } from 'entities/escape';

export type Attributes = Readonly<Record<string, string | number | false | undefined>>;

/** The children are markup and are not escaped. Use `textElement` for text. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined || value === false) return '';
    return ` ${key}="${typeof value === 'number' ? roundCoordinate(value) : escapeUTF8(value)}"`;
  });
  const start = `<${name}${written.join('')}`;
  return children.length === 0 ? `${start}/>` : `${start}>${children.join('')}</${name}>`;
}

export function textElement(name: string, attributes: Attributes, text: string): string {
  return element(name, attributes, escapeUTF8(text));
}

export function roundCoordinate(value: number): number {
  return Math.round(value * 10) / 10;
}
