import type { Json } from './client.js';

export function textsOf(parts: Json[]): string[] {
  return parts.flatMap(({ steps }) => steps.map(({ text }) => text));
}

/** Expects a duel's story to have each step once, in the round that the step belongs to. */
export function expectStoryInRounds({ story, exchanges, status }: Json) {
  const expected = exchanges.flatMap((exchange) => {
    let { round } = exchange;
    return textsOf([exchange]).flatMap((text) => {
      if (!/ \d+ begins\.$/.test(text)) return [[round, text]];
      round = Number(/\d+/.exec(text)![0]);
      return [];
    });
  });
  expect(story.flatMap((one) => textsOf([one]).map((text) => [one.round, text]))).toEqual(expected);
  for (const move of story.filter(({ kind }) => kind === 'move')) {
    expect(move.title).not.toMatch(/^\w+-/);
    for (const text of textsOf([move])) expect(text).toContain(move.character.name);
  }
  expect(story.at(-1).kind === 'ending').toBe(status === 'ended');
}
