import type { ApolloServerPlugin, GraphQLResponse } from '@apollo/server';
import { problemHeaders } from '../problems/problem-body.js';
import { PROBLEMS } from '../problems/problem.js';

/** Sends an outage as a 503, for proxies and retrying clients. Other errors come with a 200. */
export const outageStatusPlugin: ApolloServerPlugin = {
  requestDidStart: () =>
    Promise.resolve({
      willSendResponse: ({ response }) => Promise.resolve(setOutageStatus(response)),
    }),
};

function setOutageStatus({ body, http }: GraphQLResponse): void {
  if (body.kind !== 'single') return;
  const { data, errors } = body.singleResult;
  if (!errors?.some(({ extensions }) => extensions?.code === 'unavailable')) return;
  for (const [name, value] of Object.entries(problemHeaders('unavailable')))
    http.headers.set(name, value);
  // Clients discard the body of a 503, so a reply with partial data keeps its 200.
  if (Object.values(data ?? {}).every((field) => field === null))
    http.status = PROBLEMS.unavailable.status;
}
