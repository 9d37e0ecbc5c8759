import { upgradeEvent, type StoredEvent, type Upgrade } from './event.js';

const upgrades: Upgrade[] = [
  ({ data }) => ({ type: 'place.created', data }),
  ({ type, data }) => ({ type, data: { ...data, tags: [] } }),
];

const stored = (version: number): StoredEvent => ({
  campaignId: 'highlander',
  sequence: 7,
  recordedAt: new Date(0),
  author: 'admin',
  type: 'site.created',
  data: { name: 'Paris' },
  version,
});

it.each([
  [1, 'place.created', { name: 'Paris', tags: [] }],
  [2, 'site.created', { name: 'Paris', tags: [] }],
  [3, 'site.created', { name: 'Paris' }],
])('gives an event of version %i only the upgrades that came after it', (version, type, data) => {
  expect(upgradeEvent(stored(version), upgrades)).toEqual({ ...stored(3), type, data });
});

it('refuses an event from a newer release', () => {
  expect(() => upgradeEvent(stored(4), upgrades)).toThrow('Event 7 was written by a newer release');
});
