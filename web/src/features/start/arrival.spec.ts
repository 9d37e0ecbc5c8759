import { destinationOf, readPasted } from './arrival';

test.each([
  ['  qk_a-b\n', { key: 'qk_a-b' }],
  ['qk_a b', { key: 'qk_ab' }],
  ['export KEY=qk_a', { key: 'qk_a' }],
  ['export QUICKENING_KEY="qk_a"', { key: 'qk_a' }],
  ['Authorization: Bearer qk_a', { key: 'qk_a' }],
  ['c2VjcmV0 key==', { key: 'c2VjcmV0 key==' }],
  ['http://127.0.0.1:3000/sign-in#ql_a-b', { token: 'ql_a-b' }],
  ['https://example.org/q/invites/qi_a?fbclid=1', { token: 'qi_a' }],
])('%j is read as %j', (pasted, credential) => {
  expect(readPasted(pasted)).toEqual(credential);
});

test.each([
  ['/campaigns/demo/places?asOf=1600', '/campaigns/demo/places?asOf=1600'],
  [undefined, '/campaigns/own'],
  ['/', '/campaigns/own'],
  ['/sign-in', '/campaigns/own'],
  ['/invites/qi_a', '/campaigns/own'],
  ['//example.org', '/campaigns/own'],
])('a sign-in from %s leads to %s', (from, destination) => {
  const campaign = { id: '1', slug: 'own', name: 'Own' };
  expect(destinationOf({ campaign }, from)).toBe(destination);
});
