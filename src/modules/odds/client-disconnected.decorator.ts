import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { toOperationRequest } from '../../core/api/operations/operation-request.js';

export type IsDisconnected = () => boolean;

/** Injects a check for whether the client has disconnected. Over a WebSocket it is always false. */
export const ClientDisconnected = createParamDecorator(
  (_data: unknown, context: ExecutionContext): IsDisconnected => {
    const { raw }: Partial<FastifyRequest> = toOperationRequest(context).request;
    return () => raw?.socket.destroyed ?? false;
  },
);
