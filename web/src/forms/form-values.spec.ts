import { findChangedFields, findClashes, stated, toSent } from './form-values';

const paris = { id: '854aacd3-61bd-418f-866c-d0c345da00d6', slug: 'paris', name: 'Paris' };

test('a picked record is sent as its id, at any depth', () => {
  const values = { parent: paris, people: [{ character: paris, role: null }], name: 'Paris' };
  expect(toSent(values)).toEqual({
    parent: paris.id,
    people: [{ character: paris.id, role: null }],
    name: 'Paris',
  });
});

test("a user's own fields are sent as they are, whatever their names", () => {
  const fields = JSON.parse('{"id": "7", "slug": "a", "name": "b", "__proto__": "c"}');
  expect(JSON.stringify(toSent(fields))).toBe(JSON.stringify(fields));
});

test('only null counts as not stated', () => {
  expect(stated({ date: null, depth: 0, holy: false })).toEqual({ depth: 0, holy: false });
});

test('a picked record that was renamed meanwhile is no change', () => {
  const renamed = { ...paris, name: 'Lutetia' };
  expect(findChangedFields({ parent: paris }, { parent: renamed })).toEqual([]);
});

test('edits clash only where both changed one field, differently', () => {
  const base = { onlyMine: 0, onlyTheirs: 0, same: 0, both: 0 };
  const mine = { onlyMine: 1, onlyTheirs: 0, same: 1, both: 1 };
  const theirs = { onlyMine: 0, onlyTheirs: 2, same: 1, both: 2 };
  expect(findClashes(base, mine, theirs)).toEqual(['both']);
});
