import { escapeRegExp } from 'es-toolkit/string';

/**
 * Whether `name` fits one of `patterns`. In a pattern, `<slug>` stands for a character in the deed,
 * `<n>` for a number and `<name>` for any text.
 */
export function isRollName(
  name: string,
  patterns: readonly string[],
  slugs: readonly string[],
): boolean {
  return patterns.some((pattern) => {
    const source = escapeRegExp(pattern)
      .replaceAll('<n>', '\\d+')
      .replaceAll('<name>', '.+')
      .replaceAll('<slug>', () => `(?:${slugs.map(escapeRegExp).join('|')})`);
    return new RegExp(`^${source}$`, 'u').test(name);
  });
}
