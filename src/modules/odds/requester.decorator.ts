import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import {
  toOperationRequest,
  type OperationRequest,
} from '../../core/api/operations/operation-request.js';

/** The connection of whoever asks. All the fields of a GraphQL operation have the same `request`. */
export type Requester = Pick<OperationRequest, 'request' | 'reply'>;

export const CurrentRequester = createParamDecorator(
  (_data: unknown, context: ExecutionContext): Requester => toOperationRequest(context),
);
