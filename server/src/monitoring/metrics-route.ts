import { CODES } from '@yaohang/shared/contract';
import type { FastifyInstance } from 'fastify';
import { bearerTokenOf, isSameSecret, Refusal, type Services } from '../infra';
import type { JobTally } from './job-tally';

/** Without a token there is no route, and nothing is loaded or measured. */
export async function serveMetrics(
  app: FastifyInstance,
  { db, clock, config }: Services,
  jobs: JobTally | undefined,
): Promise<void> {
  const { metricsToken } = config;
  if (!metricsToken) return;

  const { Metrics } = await import('./metrics');
  const metrics = new Metrics(jobs);
  app.addHook('onResponse', (request, reply, done) => {
    metrics.observe(request, reply);
    done();
  });

  app.get('/metrics', async (request, reply) => {
    if (!isSameSecret(bearerTokenOf(request) ?? '', metricsToken)) {
      reply.header('www-authenticate', 'Bearer');
      throw new Refusal(CODES.unauthorized, '监控令牌无效，请检查 METRICS_TOKEN。');
    }
    const text = await metrics.scrape({ db, now: clock() });
    return reply.type(metrics.contentType).header('cache-control', 'no-store').send(text);
  });
}
