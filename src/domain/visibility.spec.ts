import { atLevel, keepSecrecy } from './visibility.js';

it.each([
  ['public', 'public', 'public', 'public'],
  ['public', 'watchers', 'public', 'watchers'],
  ['public', 'storyteller', 'watchers', 'storyteller'],
  ['public', 'storyteller', undefined, 'storyteller'],
  ['public', 'watchers', 'watchers', 'public'],
  ['public', 'public', 'storyteller', 'public'],
  ['storyteller', 'watchers', 'public', 'storyteller'],
] as const)('%s, with a %s character replaced by a %s one, becomes %s', (own, was, now, kept) => {
  expect(keepSecrecy(atLevel(own), atLevel(was), now && atLevel(now))).toEqual(atLevel(kept));
});
