/** The first of `kane-2`, `kane-3`, … that is free and has a number above `after`. */
export function nextNumberedSlug(
  base: string,
  taken: ReadonlySet<string>,
  after = 1,
): { slug: string; number: number } {
  let number = after + 1;
  while (taken.has(`${base}-${number}`)) number += 1;
  return { slug: `${base}-${number}`, number };
}
