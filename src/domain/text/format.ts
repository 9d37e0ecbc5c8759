const conjunction = new Intl.ListFormat('en-GB');

/** "Connor, Duncan and Amanda" */
export function formatList(words: readonly string[]): string {
  return conjunction.format(words);
}

/** "1 level", "3 levels" */
export function formatCount(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
