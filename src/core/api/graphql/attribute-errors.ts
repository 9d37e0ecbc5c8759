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

/** `formatError` logs a fault, but is not told whose request it was. */
export const attributeErrors: ApolloServerPlugin = {
  requestDidStart: () => Promise.resolve(listener),
};
