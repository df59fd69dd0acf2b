import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import type { Db } from '../infra';
import { unlessDown } from './deadline';

type Readiness = 'ok' | 'draining' | 'database-down';

/** `/healthz` tells a balancer whether to send requests, and `/livez` a supervisor not to restart. */
export function serveHealth(app: FastifyInstance, db: Db): void {
  let hasListened = false;
  app.server.once('listening', () => (hasListened = true));

  async function readiness(): Promise<Readiness> {
    if (!(await unlessDown(sql`select 1`.execute(db)))) return 'database-down';
    return hasListened && !app.server.listening ? 'draining' : 'ok';
  }

  app.get('/healthz', async (_request, reply) => {
    const status = await readiness();
    return reply
      .status(status === 'ok' ? 200 : 503)
      .header('cache-control', 'no-store')
      .send({ status });
  });

  app.get('/livez', (_request, reply) =>
    reply.header('cache-control', 'no-store').send({ status: 'ok' }),
  );
}
