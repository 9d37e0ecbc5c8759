import {
  describeSize,
  findMembers,
  firstOpenMembers,
  toPeriodPointer,
  withPeriods,
  withRevealed,
} from './members';
import type { Member } from './members';

function member(name: string, fields: Partial<Member> = {}): Member {
  const character = { id: name.toLowerCase(), slug: name, name };
  return {
    character,
    role: null,
    from: null,
    to: null,
    visibility: 'public',
    knownTo: [],
    ...fields,
  };
}

const guest = member('Éva', { role: 'Guest', visibility: 'watchers' });
const spy = member('Éva', { role: 'Spy', visibility: 'storyteller' });
const members = [member('Ann'), guest, member('Bo', { uncertain: true }), spy, member('Ann')];

test("a change to one member names the others once, by id, and keeps the member's position", () => {
  expect(withPeriods(members, 'éva', [{ role: 'Chief' }])).toEqual([
    'ann',
    { character: 'éva', role: 'Chief' },
    'bo',
  ]);
});

test('revealing one period leaves the others secret', () => {
  expect(withRevealed([guest, spy], guest)).toMatchObject([
    { role: 'Guest', visibility: 'public' },
    { role: 'Spy', visibility: 'storyteller' },
  ]);
});

test('members are found by name or role, whatever the case and accents', () => {
  expect([findMembers(members, 'EVA'), findMembers(members, 'spy')]).toEqual([[guest, spy], [spy]]);
});

test('a card names no secret or doubtful member, and hedges a doubtful count', () => {
  expect(firstOpenMembers(members, 4).map(({ name }) => name)).toEqual(['Ann']);
  expect(describeSize({ memberCount: 3, uncertain: true })).toBe('Up to 3 members');
});

test("a refusal points at the member's own period", () => {
  const listed = withPeriods(members, 'éva', [{}, {}]);
  expect(toPeriodPointer('/members/2/to', listed)).toBe('/periods/1/to');
});
