import { toDeedValues, toRequest } from './deed-values';

test('what the user has not chosen is left to the service, but an emptied field is cleared', () => {
  const request = toRequest(toDeedValues());
  expect(request).toMatchObject({ date: null, place: null });
  expect(['visibility', 'override', 'seed', 'rolls'].filter((name) => name in request)).toEqual([]);
});

test('typed dice are sent as faces, and an emptied box as none', () => {
  expect(toRequest({ rolls: { memory: '2, 9 10', storm: ' ' } })).toEqual({
    rolls: { memory: [2, 9, 10] },
  });
});

test('the stored dice stay through an amendment, unless it rolls again', () => {
  expect(toRequest({ rolls: { memory: '' } })).toEqual({});
  expect(toRequest({ seed: 'new' })).toEqual({ seed: 'new', rolls: {} });
});
