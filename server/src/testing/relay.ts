import { once } from 'node:events';
import net from 'node:net';

/** Stands between the shop and PostgreSQL on loopback, and fails as a network or a host does. */
export class Relay {
  private readonly server = net.createServer((socket) => this.accept(socket));
  private readonly sockets = new Set<net.Socket>();
  private readonly target: URL;
  private port = 0;
  private isFrozen = false;

  constructor(databaseUrl: string) {
    this.target = new URL(databaseUrl);
  }

  get url(): string {
    return Object.assign(new URL(this.target), { host: `127.0.0.1:${this.port}` }).href;
  }

  /** Starts passing bytes on, or goes back to that. */
  async open(): Promise<void> {
    this.isFrozen = false;
    for (const socket of this.sockets) socket.resume();
    if (this.server.listening) return;
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = (this.server.address() as net.AddressInfo).port;
  }

  /** Accepts connections, and passes nothing on. */
  freeze(): void {
    this.isFrozen = true;
    for (const socket of this.sockets) socket.pause();
  }

  /** Cuts every connection, and refuses new ones. */
  async close(): Promise<void> {
    for (const socket of this.sockets) socket.destroy();
    await once(this.server.close(), 'close');
  }

  private accept(near: net.Socket): void {
    const far = net.connect(Number(this.target.port || 5432), this.target.hostname);
    this.pass(near, far);
    this.pass(far, near);
  }

  private pass(from: net.Socket, to: net.Socket): void {
    this.sockets.add(from.setNoDelay());
    from.on('data', (bytes) => to.write(bytes)).on('error', () => undefined);
    from.on('close', () => {
      this.sockets.delete(from);
      to.end();
    });
    if (this.isFrozen) from.pause();
  }
}
