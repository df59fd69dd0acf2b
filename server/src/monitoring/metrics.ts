import type { FastifyReply, FastifyRequest } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Context } from '../infra';
import { readBacklogs } from './backlog';
import { unlessDown } from './deadline';
import type { JobTally } from './job-tally';

const BUCKET_SECONDS = [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10];

/** Pages and unknown addresses share one label, so that no visitor can add a series. */
const NO_ROUTE = '(page)';

/** One process's figures, in Prometheus's text format. */
export class Metrics {
  readonly contentType = Registry.PROMETHEUS_CONTENT_TYPE;
  private readonly process = new Registry();

  private readonly durations = new Histogram({
    name: 'yaohang_http_request_duration_seconds',
    help: 'Time from a request to the end of its answer.',
    labelNames: ['method', 'route', 'status'],
    buckets: BUCKET_SECONDS,
    registers: [this.process],
  });

  constructor(private readonly jobs: JobTally | undefined) {
    collectDefaultMetrics({ register: this.process });
  }

  observe({ method, routeOptions }: FastifyRequest, reply: FastifyReply): void {
    const labels = { method, route: routeOptions.url ?? NO_ROUTE, status: reply.statusCode };
    this.durations.observe(labels, reply.elapsedTime / 1000);
  }

  /** What is read at a scrape goes in a registry of its own, so a failed read leaves nothing stale. */
  async scrape(context: Context): Promise<string> {
    const present = new Registry();
    if (this.jobs) addJobs(present, this.jobs);
    await addBacklogs(present, context);
    return Registry.merge([this.process, present]).metrics();
  }
}

function addJobs(registry: Registry, jobs: JobTally): void {
  const registers = [registry];
  const rounds = new Counter({
    name: 'yaohang_sweep_rounds_total',
    help: 'Rounds of timed work that have ended.',
    registers,
  });
  const failures = new Counter({
    name: 'yaohang_job_failures_total',
    help: 'Faults in timed work and in imports.',
    labelNames: ['kind'],
    registers,
  });
  rounds.inc(jobs.sweepRounds);
  for (const [kind, count] of Object.entries(jobs.failures)) failures.inc({ kind }, count);
}

async function addBacklogs(registry: Registry, context: Context): Promise<void> {
  const gauge = (name: string, help: string, labelNames: string[] = []): Gauge =>
    new Gauge({ name, help, labelNames, registers: [registry] });
  const isUp = gauge('yaohang_database_up', 'Whether the database answered this scrape.');
  const sizes = gauge('yaohang_backlog_rows', 'Rows that wait in a queue.', ['queue']);
  const ages = gauge('yaohang_backlog_age_seconds', 'The longest wait in a queue.', ['queue']);

  const backlogs = await unlessDown(readBacklogs(context));
  isUp.set(backlogs ? 1 : 0);
  for (const { queue, size, since } of backlogs ?? []) {
    sizes.set({ queue }, size);
    ages.set({ queue }, since ? (context.now.getTime() - since.getTime()) / 1000 : 0);
  }
}
