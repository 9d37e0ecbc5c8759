import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { Server as TlsServer } from 'node:tls';
import { chunk } from 'es-toolkit';

type Upgrade = [request: IncomingMessage, socket: Duplex, head: Buffer];

export interface WebSocketHandler {
  readonly accepts: (request: IncomingMessage) => boolean;
  readonly handle: (...upgrade: Upgrade) => void;
}

/** Node 22.21 and later ask this whether a request is an upgrade or an ordinary request. */
type AskingServer = Server & { shouldUpgradeCallback?: (request: IncomingMessage) => boolean };

/**
 * Gives `handler` the WebSockets that it accepts, and leaves other requests as they were. An event
 * listener would not do: the host's own listeners close the sockets that they do not know.
 */
export function interceptUpgrades(server: AskingServer, handler: WebSocketHandler): void {
  const isOurs = (request: IncomingMessage): boolean =>
    request.headers.upgrade?.toLowerCase() === 'websocket' && handler.accepts(request);
  const isHosts = (request: IncomingMessage): boolean =>
    !handler.accepts(request) && server.listeners('upgrade').some((one) => one !== placeholder);

  server.on('upgrade', placeholder);
  const shouldUpgrade = server.shouldUpgradeCallback?.bind(server);
  if (shouldUpgrade) {
    server.shouldUpgradeCallback = (request): boolean =>
      isOurs(request) || (isHosts(request) && shouldUpgrade(request));
  }

  const emit = server.emit.bind(server) as (event: string, ...args: unknown[]) => boolean;
  server.emit = (event: string, ...args: unknown[]): boolean => {
    const upgrade = args as Upgrade;
    if (event !== 'upgrade') return emit(event, ...args);
    if (isOurs(upgrade[0])) handler.handle(...upgrade);
    else if (isHosts(upgrade[0])) emit(event, ...args);
    else declineUpgrade(server, ...upgrade);
    return true;
  };
}

/** Node emits no upgrade unless the event has a listener. */
function placeholder(): void {}

/**
 * Has the server read the request again as an ordinary one, as it would without the placeholder.
 * Some clients, such as Java's, offer an upgrade to HTTP/2 with every request.
 */
function declineUpgrade(server: Server, ...[request, socket, head]: Upgrade): void {
  const { method, url, httpVersion, rawHeaders } = request;
  const headers = chunk(rawHeaders, 2).filter(([name]) => name?.toLowerCase() !== 'upgrade');
  const lines = [`${method} ${url} HTTP/${httpVersion}`, ...headers.map((pair) => pair.join(': '))];
  socket.unshift(Buffer.concat([Buffer.from(`${lines.join('\r\n')}\r\n\r\n`, 'latin1'), head]));
  server.emit(server instanceof TlsServer ? 'secureConnection' : 'connection', socket);
}
