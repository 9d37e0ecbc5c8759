import { toExcerpt } from './deed-words';

test('an excerpt has the words of links, and no markup or secret passage', () => {
  const notes =
    '## Night\n\n[[Methos|A stranger]] met **[[Kane]]**. %%He lied.%% [Map](https://a.b)';
  expect(toExcerpt(notes)).toBe('Night A stranger met Kane. Map');
});

test('a long text is cut between words', () => {
  expect(toExcerpt('sword '.repeat(100))).toMatch(/^(sword ){39}sword…$/);
});
