import type { ServerResponse } from 'node:http';
import net from 'node:net';
import type { FastifyInstance } from 'fastify';

/**
 * Call it before listening. The function returned refuses new connections, and closes each of the
 * others once its answers are sent. Node's own `close` would cut an answer that is still being
 * flushed, and wait for a connection that is kept alive after its answer or was never used.
 */
export function prepareDrain(app: FastifyInstance): () => Promise<void> {
  const { server } = app;
  const answersBySocket = new Map<net.Socket, Set<ServerResponse>>();
  let isDraining = false;

  server.on('connection', (socket) => {
    answersBySocket.set(socket, new Set());
    socket.once('close', () => answersBySocket.delete(socket));
  });
  server.on('request', ({ socket }, response) => {
    const answers = answersBySocket.get(socket)?.add(response);
    response.once('close', () => {
      answers?.delete(response);
      if (isDraining && answers?.size === 0) socket.destroySoon();
    });
  });

  return async () => {
    isDraining = true;
    const closed = new Promise((resolve) => net.Server.prototype.close.call(server, resolve));
    for (const [socket, answers] of answersBySocket) {
      const last = [...answers].at(-1);
      if (!last) socket.destroy();
      else if (!last.headersSent) last.setHeader('connection', 'close');
    }
    await closed;
    await app.close();
  };
}
