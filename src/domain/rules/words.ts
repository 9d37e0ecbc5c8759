const conjunction = new Intl.ListFormat('en-GB');

/** "Connor, Duncan and Amanda" */
export function listed(words: readonly string[]): string {
  return conjunction.format(words);
}

/** "1 level", "3 levels" */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Orders by code unit, so that no locale has a say. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
