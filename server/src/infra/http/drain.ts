import type { ServerResponse } from 'node:http';
import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

/** A proxy that is sending a write as its connection closes cannot repeat it. */
const GRACE_MS = 500;

/**
 * Call it before listening. The function returned refuses new connections, and closes each of the
 * others once its answers are sent. Node's own `close` would cut an answer that is still being
 * flushed, and wait for a connection that is kept alive after its answer or was never used.
 */
export function prepareDrain(app: FastifyInstance, graceMs = GRACE_MS): () => Promise<void> {
  const { server } = app;
  const answersBySocket = new Map<net.Socket, Set<ServerResponse>>();
  let phase: 'serving' | 'grace' | 'closing' = 'serving';

  server.on('connection', (socket) => {
    answersBySocket.set(socket, new Set());
    socket.once('close', () => answersBySocket.delete(socket));
  });
  server.prependListener('request', ({ socket }, response) => {
    if (phase !== 'serving') response.setHeader('connection', 'close');
    const answers = answersBySocket.get(socket)?.add(response);
    response.once('close', () => {
      answers?.delete(response);
      if (phase === 'closing' && answers?.size === 0) socket.destroySoon();
    });
  });

  return async () => {
    phase = 'grace';
    const closed = new Promise((resolve) => net.Server.prototype.close.call(server, resolve));
    for (const answers of answersBySocket.values()) {
      const last = [...answers].at(-1);
      if (last && !last.headersSent) last.setHeader('connection', 'close');
    }
    await Promise.race([closed, sleep(graceMs, undefined, { ref: false })]);

    phase = 'closing';
    for (const [socket, answers] of answersBySocket) {
      if (answers.size === 0) socket.destroySoon();
    }
    await closed;
    await app.close();
  };
}
