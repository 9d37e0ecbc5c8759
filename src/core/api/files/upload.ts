import type { IncomingMessage } from 'node:http';
import { MIMEType } from 'node:util';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Problem } from '../problems/problem.js';
import { ScratchFile } from './scratch-file.js';

/** A request's body, not yet read. */
export class Upload {
  constructor(
    private readonly request: IncomingMessage,
    private readonly contentType: string | undefined,
  ) {}

  /** The `charset` of the request's Content-Type. */
  get charset(): string | undefined {
    try {
      return new MIMEType(this.contentType ?? '').params.get('charset') ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** For a file that is needed whole. It is held in memory only once it has arrived. */
  async read(maxBytes: number): Promise<Buffer> {
    const file = await this.receive(maxBytes);
    return file.bytes().finally(() => file.close());
  }

  /** Saves the body to a file, which the caller must close. Throws past `maxBytes`. */
  async receive(maxBytes: number): Promise<ScratchFile> {
    const { request } = this;
    const tooLarge = new Problem('too-large', `This file may have at most ${maxBytes} bytes.`);
    if (Number(request.headers['content-length']) > maxBytes) throw tooLarge;
    return ScratchFile.filledBy(async (file) => {
      try {
        // The request must survive an early exit, so that the client can still get the error reply.
        for await (const chunk of request.iterator({ destroyOnReturn: false })) {
          await file.write(chunk as Buffer);
          if (file.size > maxBytes) throw tooLarge;
        }
      } catch (error) {
        throw request.errored ? new Problem('invalid-request', 'The upload broke off.') : error;
      }
    });
  }
}

const uploads = new WeakMap<FastifyRequest, Upload>();
const UNPARSED_TYPE = 'application/vnd.quickening.unread';

/** Stops Fastify from parsing the body of an upload, whatever its content type. */
export function acceptUploads(fastify: FastifyInstance): void {
  fastify.addContentTypeParser(UNPARSED_TYPE, (_request, _payload, done) => done(null));
  fastify.addHook('onRequest', (request, _reply, done) => {
    const { headers } = request.raw;
    if ('upload' in request.routeOptions.config) {
      uploads.set(request, new Upload(request.raw, headers['content-type']));
      headers['content-type'] = UNPARSED_TYPE;
    }
    done();
  });
}

/** The `Upload` of a route that `accepts` files. */
export const Uploaded = createParamDecorator((_data: unknown, context: ExecutionContext) =>
  uploads.get(context.switchToHttp().getRequest()),
);
