import { decideOutcome } from './retry-policy.js';

it.each([
  [204, 1, 'standard', 'delivered'],
  [302, 1, 'standard', { retryIn: 5 }],
  [500, 3, 'standard', { retryIn: 20 }],
  [500, 79, 'standard', { retryIn: 3600 }],
  [500, 80, 'standard', 'switched-off'],
  [410, 1, 'standard', 'switched-off'],
  [404, 1, 'standard', { retryIn: 5 }],
  [404, 1, 'discord', 'switched-off'],
  [401, 1, 'standard', { retryIn: 5 }],
  [401, 1, 'discord', 'switched-off'],
] as const)('after a %d to attempt %d in the %s format', (status, attempt, format, outcome) => {
  expect(decideOutcome({ status, body: '' }, attempt, format, 0)).toEqual(outcome);
});

it.each([
  [{ status: 429, retryAfter: '2', body: '' }, 2],
  [{ status: 429, body: '{"message":"Slow down","retry_after": 64.57,"global":false}' }, 64.57],
  [{ status: 429, retryAfter: 'soon', body: '' }, 5],
  [{ status: 503, retryAfter: '120', body: '' }, 120],
  [{ status: 503, retryAfter: '1', body: '' }, 5],
  [{ status: 503, retryAfter: 'Fri, 31 Dec 2999 23:59:59 GMT', body: '' }, 3600],
])('waits as %j asks', (response, retryIn) => {
  expect(decideOutcome(response, 1, 'discord', 0)).toEqual({ retryIn });
});

it.each([
  ['{"message": "Missing Permissions", "code": 50013}', 'switched-off'],
  ['{"message": "internal network error", "code": 40333}', { retryIn: 5 }],
  ['error code: 1020', { retryIn: 5 }],
])("after Discord's 403 with %s", (body, outcome) => {
  expect(decideOutcome({ status: 403, body }, 1, 'discord', 0)).toEqual(outcome);
});

it.each([
  [{ status: 500, body: '' }, 1, 4.5],
  [{ status: 500, body: '' }, 70, 3240],
  [{ status: 429, retryAfter: '2', body: '' }, 1, 2.5],
])('varies the wait after %j at attempt %d', (response, attempt, retryIn) => {
  expect(decideOutcome(response, attempt, 'standard', 0.5)).toEqual({ retryIn });
});
