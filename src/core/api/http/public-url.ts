import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Config } from '../../../platform/config.js';
import { toOperationRequest } from '../operations/operation-request.js';

/** The origin that a request was sent to, as the request or a trusted proxy states it. */
export const RequestOrigin = createParamDecorator((_data: unknown, context: ExecutionContext) => {
  const { protocol, host } = toOperationRequest(context).request;
  return URL.parse(`${protocol}://${host}`)?.origin ?? '';
});

/** The address at which a browser reaches one of the service's paths. */
export function toPublicUrl(config: Config, requestOrigin: string, path: string): string {
  return (config.publicOrigin ?? requestOrigin) + config.basePath + path;
}
