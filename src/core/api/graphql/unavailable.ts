import type { ApolloServerPlugin, GraphQLResponse } from '@apollo/server';
import { problemHeaders } from '../problems/problem-body.js';
import { PROBLEMS } from '../problems/problem.js';

/** Other errors come with a 200. This one is for proxies and retrying clients to see as well. */
export const unavailableStatus: ApolloServerPlugin = {
  requestDidStart: () =>
    Promise.resolve({ willSendResponse: ({ response }) => Promise.resolve(mark(response)) }),
};

function mark({ body, http }: GraphQLResponse): void {
  if (body.kind !== 'single') return;
  const { data, errors } = body.singleResult;
  if (!errors?.some(({ extensions }) => extensions?.code === 'unavailable')) return;
  for (const [name, value] of Object.entries(problemHeaders('unavailable')))
    http.headers.set(name, value);
  // Clients discard the body of a 503, and with it any part of the answer that there is.
  if (Object.values(data ?? {}).every((field) => field === null))
    http.status = PROBLEMS.unavailable.status;
}
