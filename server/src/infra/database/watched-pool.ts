import net from 'node:net';
import pg from 'pg';
import { errorCode } from '../operator-error';
import { Heartbeat } from './heartbeat';
import { Rerun } from './rerun';
import type { OutageListener } from './types';
import { DatabaseUnavailable } from './unavailable';

/** A migration or an import would rather outlast a hiccup than begin again. */
const COMMAND_PATIENCE_MS = 30_000;
const SERVING_PATIENCE_MS = 1250;

/** Shutdown, crash and session timeouts. Each arrives just before the server closes the socket. */
const SESSION_ENDED = /^(57P0\d|25P0[34]|0800\d)$/;

export interface Connection {
  query(given: pg.QueryConfig | Rerun): Promise<unknown>;
  release(isSpoilt?: boolean): void;
}

const silence = (): Error => new Error('the server does not answer');

/**
 * A pool whose every failure to reach the database is a `DatabaseUnavailable`, and which waits for
 * no silent one. It puts no limit on a query while the database answers its heartbeat.
 */
export class WatchedPool {
  private readonly pool: pg.Pool;
  private readonly heartbeat: Heartbeat;
  private readonly sockets = new Set<net.Socket>();
  private readonly guarded = new WeakMap<pg.PoolClient, Connection>();
  private patienceMs = COMMAND_PATIENCE_MS;
  private listener: OutageListener | undefined;
  private isTroubled = false;

  constructor(config: pg.PoolConfig & { connectionString: string }) {
    this.pool = new pg.Pool({ ...config, stream: () => this.openSocket() });
    // An idle connection that is lost leaves the pool; unheard, it would end the process.
    this.pool.on('error', () => undefined);
    this.heartbeat = new Heartbeat(config.connectionString, () => {
      if (this.isSilent) this.cutAll();
    });
  }

  failFast(listener: OutageListener): void {
    this.patienceMs = SERVING_PATIENCE_MS;
    this.listener = listener;
  }

  async connect(): Promise<Connection> {
    if (this.isSilent) throw this.unavailable(silence());
    const client = await this.pool.connect().catch((cause: unknown) => {
      throw this.unavailable(cause);
    });
    return this.guarded.get(client) ?? this.guard(client);
  }

  async end(): Promise<void> {
    await this.pool.end();
    this.heartbeat.stop();
    // A silent database never closes its side, which would keep the process alive.
    this.cutAll();
  }

  private get isSilent(): boolean {
    return this.heartbeat.silenceMs >= this.patienceMs;
  }

  private openSocket(): net.Socket {
    const socket = new net.Socket();
    this.sockets.add(socket);
    socket.once('close', () => this.sockets.delete(socket));
    // For callers that were already queueing. The driver connects the socket first.
    if (this.isSilent) process.nextTick(() => socket.destroy(silence()));
    return socket;
  }

  private cutAll(): void {
    for (const socket of this.sockets) socket.destroy(silence());
  }

  private unavailable(cause: unknown): DatabaseUnavailable {
    const error = new DatabaseUnavailable(cause);
    this.isTroubled = true;
    this.listener?.onFailure(error);
    return error;
  }

  private noteSuccess(): void {
    this.heartbeat.noteAnswer();
    if (!this.isTroubled) return;
    this.isTroubled = false;
    this.listener?.onRecovery();
  }

  /** Made once for each connection, so that callers may keep state by it. */
  private guard(client: pg.PoolClient): Connection {
    let loss: unknown;
    client.on('error', (error) => (loss ??= error));

    const query = async (given: pg.QueryConfig | Rerun): Promise<unknown> => {
      if (loss) throw this.unavailable(loss);
      try {
        const result = await (given instanceof Rerun ? given.runOn(client) : client.query(given));
        this.noteSuccess();
        return result;
      } catch (error) {
        if (SESSION_ENDED.test(errorCode(error) ?? '')) loss ??= error;
        throw loss ? this.unavailable(loss) : error;
      }
    };
    const release = (isSpoilt = false): void => client.release(isSpoilt || loss !== undefined);

    const guarded = { query, release };
    this.guarded.set(client, guarded);
    return guarded;
  }
}
