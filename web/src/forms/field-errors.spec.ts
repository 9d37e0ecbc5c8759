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

test.each([
  ['Too big: expected number to be <=10.', 'This may be at most 10.'],
  ['Too small: expected array to have >=1 items.', 'Give at least 1.'],
  ['If "Meele" is right, send insist: true.', 'If "Meele" is right, tick “Keep my spelling”.'],
])('the message "%s" is put in plain words', (detail, words) => {
  expect(toFieldErrors([{ pointer: '/points', detail }])).toEqual({ points: words });
});
