/** A roll's name may have parts that vary: `<slug>` is someone in the deed, `<n>` a number, `<name>` any text. */
export function isRollName(
  name: string,
  patterns: readonly string[],
  slugs: readonly string[],
): boolean {
  const escape = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  return patterns.some((pattern) => {
    const source = escape(pattern)
      .replaceAll('<n>', '\\d+')
      .replaceAll('<name>', '.+')
      .replaceAll('<slug>', () => `(?:${slugs.map(escape).join('|')})`);
    return new RegExp(`^${source}$`, 'u').test(name);
  });
}
