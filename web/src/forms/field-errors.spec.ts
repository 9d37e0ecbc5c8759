import { isWithin, toFieldErrors } from './field-errors';

test("a message goes to its field's path, without the field's name in the API", () => {
  const errors = toFieldErrors([
    { pointer: '/holyGround', detail: 'holyGround must be true or false.' },
    { pointer: '/aliases/0/from', detail: 'The date was not understood.' },
    { pointer: '/fields/a~1b', detail: 'Too long.' },
  ]);
  expect(errors).toEqual({
    holyGround: 'This must be true or false.',
    'aliases.0.from': 'The date was not understood.',
    'fields.a/b': 'Too long.',
  });
});

test('a field does not take the errors of one whose name it begins', () => {
  expect([isWithin('sheet.memory', 'sheet'), isWithin('sheetDate', 'sheet')]).toEqual([
    true,
    false,
  ]);
});
