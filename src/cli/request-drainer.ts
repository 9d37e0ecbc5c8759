import type { Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

/** Shorter than the 30 seconds after which Kubernetes and the Compose file kill the process. */
const GRACE_MS = 25_000;
const INTERVAL_MS = 50;

/**
 * Call before listening. The returned function stops listening and waits for open requests to end.
 * Closing the application is not enough, since Apollo cuts every connection after 10 seconds.
 */
export function createRequestDrainer(fastify: FastifyInstance): () => Promise<void> {
  const { server } = fastify;
  const sockets = new Set<Socket>();
  server.on('connection', (socket: Socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  // The GraphQL module closes its own WebSockets.
  server.on('upgrade', ({ socket }) => sockets.delete(socket));

  return async () => {
    void fastify.close();
    const deadline = performance.now() + GRACE_MS;
    while (sockets.size > 0 && performance.now() < deadline) {
      await setTimeout(INTERVAL_MS);
      server.closeIdleConnections();
      // Browsers open connections that send nothing, and Node does not count those as idle.
      for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    }
    server.closeAllConnections();
  };
}
