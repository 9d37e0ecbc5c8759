import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { toOperationRequest } from '../../core/api/operations/operation-request.js';

export const COMPARE_KEY_HEADER = 'Compare-Key';

/** The key to the other campaign. It is a header, since URLs and GraphQL documents get logged. */
export const CompareKey = createParamDecorator((_data: unknown, context: ExecutionContext) =>
  toOperationRequest(context).request.headers[COMPARE_KEY_HEADER.toLowerCase()]?.toString(),
);
