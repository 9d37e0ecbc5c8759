import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { toOperationRequest } from '../../core/api/operations/operation-request.js';

export type IsGone = () => boolean;

/** Gives a way to ask whether the caller has hung up. Over a WebSocket it never says so. */
export const ClientGone = createParamDecorator(
  (_data: unknown, context: ExecutionContext): IsGone => {
    const { raw }: Partial<FastifyRequest> = toOperationRequest(context).request;
    return () => raw?.socket.destroyed ?? false;
  },
);
