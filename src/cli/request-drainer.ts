import type { Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

/** Inside the 30 seconds after which Kubernetes, and our Compose file, kill. */
const GRACE_MS = 25_000;
const INTERVAL_MS = 50;

/**
 * Call it before listening. What it gives stops the listening, and waits for the open requests.
 * Closing the application would not do: Apollo cuts every connection after 10 seconds.
 */
export function drainerOf(fastify: FastifyInstance): () => Promise<void> {
  const { server } = fastify;
  const sockets = new Set<Socket>();
  server.on('connection', (socket: Socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  // GraphQL's module says goodbye to its WebSockets itself.
  server.on('upgrade', ({ socket }) => sockets.delete(socket));

  return async () => {
    void fastify.close();
    const deadline = performance.now() + GRACE_MS;
    while (sockets.size > 0 && performance.now() < deadline) {
      await setTimeout(INTERVAL_MS);
      server.closeIdleConnections();
      // To Node, a client that connects and says nothing, as browsers do, is not idle.
      for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    }
    server.closeAllConnections();
  };
}
