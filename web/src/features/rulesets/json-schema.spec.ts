import {
  descriptionOf,
  kindOf,
  labelOf,
  schemaOfMember,
  toPlainSchema,
  withMember,
} from './json-schema';

test("a nullable field is its other type, and a group's dots reach its numbers", () => {
  const number = { anyOf: [{ type: 'integer' }, { type: 'null' }] };
  const schema = toPlainSchema({ type: 'object', additionalProperties: number, 'x-dots': 5 });
  expect(kindOf(schema)).toBe('map');
  expect(schemaOfMember(schema, 'constructor')).toMatchObject({ type: 'integer', 'x-dots': 5 });
});

test('a recursive schema is unfolded a few times, and then takes any value', () => {
  let schema = toPlainSchema({ type: 'object', properties: { parent: { $ref: '#' } } });
  const kinds = Array.from({ length: 4 }, () =>
    kindOf((schema = schemaOfMember(schema, 'parent'))),
  );
  expect(kinds).toEqual(['group', 'group', 'group', 'other']);
});

test('any name is only a key', () => {
  const traits = withMember(withMember({ gone: 1 }, '__proto__', 2), 'gone', undefined);
  expect(JSON.stringify(traits)).toBe('{"__proto__":2}');
});

test('identifiers become words, and other values stay', () => {
  const labels = ['two-swords', 'headAndNeck', '15/10/5', 'iq', 'constructor'].map((value) =>
    labelOf(value, { iq: 'I.Q.' }),
  );
  expect(labels).toEqual(['Two swords', 'Head and neck', '15/10/5', 'I.Q.', 'Constructor']);
  expect(descriptionOf({ description: 'G1: see `damageBonus`.' })).toBe('See “Damage bonus”.');
});
