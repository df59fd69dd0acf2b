export { serveHealth } from './health';
export { JobTally } from './job-tally';
export { serveMetrics } from './metrics-route';
