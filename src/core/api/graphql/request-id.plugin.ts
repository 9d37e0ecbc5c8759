import type { ApolloServerPlugin, BaseContext, GraphQLRequestListener } from '@apollo/server';
import { tagWithRequestId } from '../../../platform/logging/request-id.js';
import type { GraphqlContext } from './context.js';

const listener: GraphQLRequestListener<BaseContext> = {
  didEncounterErrors({ errors, contextValue }) {
    const { req } = contextValue as GraphqlContext;
    for (const { originalError } of errors) tagWithRequestId(originalError, req);
    return Promise.resolve();
  },
};

/** Tags errors with their request's id. `formatError` logs them, but Apollo gives it no request. */
export const requestIdPlugin: ApolloServerPlugin = {
  requestDidStart: () => Promise.resolve(listener),
};
