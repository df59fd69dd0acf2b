import net from 'node:net';
import pg from 'pg';

export const TICK_MS = 250;
/** A connection that the network has dropped never answers, even once the database is back. */
const TICKS_PER_ATTEMPT = 5000 / TICK_MS;

interface Line {
  client: pg.Client;
  socket: net.Socket;
  opening: Promise<unknown>;
}

/**
 * Tells a silent database from a busy one, by empty queries on a connection that waits for no lock
 * and no place in the pool. It counts ticks and not time, so a blocked event loop is no silence.
 */
export class Heartbeat {
  private line: Line | undefined;
  private silentTicks = 0;
  /** Undefined while no beat is under way. */
  private waitedTicks: number | undefined;
  private readonly timer = setInterval(() => this.tick(), TICK_MS).unref();

  constructor(
    private readonly connectionString: string,
    private readonly onSilentTick: () => void,
  ) {
    void this.beat();
  }

  get silenceMs(): number {
    return this.silentTicks * TICK_MS;
  }

  /** An answer on any connection shows as much as one on the heartbeat's own. */
  noteAnswer(): void {
    this.silentTicks = 0;
  }

  stop(): void {
    clearInterval(this.timer);
    this.hangUp();
  }

  private tick(): void {
    if (this.waitedTicks === undefined) {
      void this.beat();
      return;
    }
    this.silentTicks += 1;
    this.waitedTicks += 1;
    this.onSilentTick();
    if (this.waitedTicks >= TICKS_PER_ATTEMPT) this.hangUp();
  }

  private dial(): Line {
    const socket = new net.Socket();
    const client = new pg.Client({ connectionString: this.connectionString, stream: () => socket });
    // The next beat fails, and hangs up.
    client.on('error', () => undefined);
    return { client, socket, opening: client.connect() };
  }

  private hangUp(): void {
    void this.line?.client.end();
    this.line?.socket.destroy();
    this.line = undefined;
    this.waitedTicks = undefined;
  }

  private async beat(): Promise<void> {
    const line = (this.line ??= this.dial());
    this.waitedTicks = 0;
    const hasFailed = await line.opening
      .then(() => line.client.query('-- heartbeat'))
      .then(
        () => false,
        () => true,
      );
    if (line !== this.line) return;

    // A refusal is an answer too: callers get their own just as quickly.
    this.noteAnswer();
    this.waitedTicks = undefined;
    if (hasFailed) this.hangUp();
  }
}
