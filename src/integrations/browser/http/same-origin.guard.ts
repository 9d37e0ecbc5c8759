import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../../../core/api/problems/problem.js';

/** Keeps another site from changing which key a browser reads with. */
@Injectable()
export class SameOriginGuard implements CanActivate {
  canActivate(context: ExecutionContext): boolean {
    if (isFromHere(context.switchToHttp().getRequest())) return true;
    throw new Problem('forbidden', 'This form is taken only from the pages of this archive.');
  }
}

function isFromHere({ headers }: FastifyRequest): boolean {
  // Browsers send this over HTTPS and to localhost. It holds even if a proxy rewrites Host.
  const site = headers['sec-fetch-site'];
  if (site !== undefined) return site === 'same-origin';
  // They always send Origin with a form, so a request without it is no forgery.
  return headers.origin === undefined || URL.parse(headers.origin)?.host === headers.host;
}
