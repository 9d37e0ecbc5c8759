import { escape } from 'es-toolkit';

export const HTML_TYPE = 'text/html; charset=utf-8';

/** Markup. Anything else that is put in a template is text. */
export class Html {
  constructor(readonly markup: string) {}
}

/** `false`, `null` and `undefined` write nothing, so that `&&` can guard a part. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

/** Escapes every value that is not itself markup. An attribute's value must be in quotes. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(String.raw({ raw: parts }, ...values.map(markupOf)));
}

export function joined(items: readonly Content[], separator = ', '): Content[] {
  return items.map((item, index) => [index > 0 && separator, item]);
}

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (content === false || content === null || content === undefined) return '';
  return typeof content === 'object' ? content.map(markupOf).join('') : escape(String(content));
}
