import type {
  ApolloServerPlugin,
  BaseContext,
  GraphQLRequestListener,
  GraphQLResponse,
} from '@apollo/server';
import { tagWithRequestId } from '../../../platform/logging/request-id.js';
import { problemHeaders } from '../problems/problem-body.js';
import { PROBLEMS } from '../problems/problem.js';
import type { GraphqlContext } from './context.js';

const listener: GraphQLRequestListener<BaseContext> = {
  // `formatError` logs errors, but Apollo gives it no request to take the id from.
  didEncounterErrors({ errors, contextValue }) {
    const { req } = contextValue as GraphqlContext;
    for (const { originalError } of errors) tagWithRequestId(originalError, req);
    return Promise.resolve();
  },
  willSendResponse: ({ response }) => Promise.resolve(setOutageStatus(response)),
};

export const errorPlugin: ApolloServerPlugin = { requestDidStart: () => Promise.resolve(listener) };

/** Sends an outage as a 503, for proxies and retrying clients. Other errors come with a 200. */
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
