import { once } from 'node:events';
import * as net from 'node:net';

/** Builds the fatal ErrorResponse that PostgreSQL sends before closing a connection. */
function fatalErrorResponse(code: string) {
  const fields = Buffer.from(`SFATAL\0C${code}\0MThe server says ${code}\0\0`);
  const head = Buffer.from('E....');
  head.writeUInt32BE(fields.length + 4, 1);
  return Buffer.concat([head, fields]);
}

/** A TCP proxy between the service and its database, with which tests simulate outages. */
export class DatabaseProxy {
  url = '';
  private readonly server = net.createServer((socket) => this.onConnection(socket));
  private readonly sockets = new Set<net.Socket>();
  private onConnection = (socket: net.Socket) => this.relay(socket);
  private losesCommit = false;
  private port = 0;

  constructor(private readonly target: URL) {}

  /** Starts or resumes forwarding connections. */
  async open() {
    this.onConnection = (socket) => this.relay(socket);
    if (this.server.listening) return;
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = (this.server.address() as net.AddressInfo).port;
    this.url = Object.assign(new URL(this.target), { host: `127.0.0.1:${this.port}` }).href;
  }

  refuse() {
    this.server.close();
    this.destroySockets();
  }

  reset() {
    this.onConnection = (socket) => void this.track(socket).resetAndDestroy();
    this.destroySockets();
  }

  /** Rejects every connection with the given SQLSTATE. */
  rejectWith(code: string) {
    this.onConnection = (socket) =>
      void this.track(socket).once('data', () => socket.end(fatalErrorResponse(code)));
    this.destroySockets();
  }

  /** Keeps every connection open but forwards nothing, not even a close. */
  hang() {
    this.onConnection = (socket) => void this.track(socket);
    for (const socket of this.sockets) socket.unpipe().removeAllListeners('close').pause();
  }

  /** Lets the next COMMIT take effect, but breaks its connection before the reply. */
  loseCommit() {
    this.losesCommit = true;
  }

  private destroySockets() {
    for (const socket of this.sockets) socket.destroy();
    this.sockets.clear();
  }

  private track(socket: net.Socket) {
    this.sockets.add(socket);
    return socket.setNoDelay().on('error', () => {});
  }

  private relay(service: net.Socket) {
    const database = net.connect(Number(this.target.port || 5432), this.target.hostname);
    this.track(service).on('close', () => database.destroy());
    this.track(database).on('close', () => service.end());
    service.pipe(database).pipe(service);
    service.on('data', (bytes) => {
      if (!this.losesCommit || !bytes.includes('COMMIT\0')) return;
      this.losesCommit = false;
      database
        .unpipe()
        .once('data', () => service.destroy())
        .resume();
    });
  }
}
