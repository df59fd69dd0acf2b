import { forgetOldSessions } from '../accounts';
import { announceArrivals } from '../arrival-notices';
import { lapseUnpaidOrders } from '../cancellation';
import { lapseUnapprovedOrders } from '../chains';
import { forgetOldCounts } from '../credentials';
import { CREDIT_SWEEPS } from '../credit';
import { remindOfReceipts } from '../documents';
import { forgetOldReports } from '../error-reports';
import { FULFILMENT_SWEEPS } from '../fulfilment';
import { settleGroups } from '../group-buys';
import { isOutage, repeat, type ServiceContext, type Services, type Sweep } from '../infra';
import { ONLINE_PAYMENT_SWEEPS } from '../online-payments';
import { completeDuePointsOrders } from '../points-mall';
import { forgetOldTickets } from '../recovery';
import { forgetOldDrafts } from '../registration';
import { remindOfLicences } from '../qualifications';
import { RETURN_SWEEPS } from '../returns';
import { forgetOldCodes } from '../sms';
import { forgetOldStaffSessions } from '../staff';
import { lockExpiredBatches } from '../warehouse';
import { forgetOldScans } from '../wechat';

const INTERVAL_MS = 30_000;

/** Providers are asked first, so that an order that was paid in time does not lapse. */
const SWEEPS: Sweep[] = [
  ...ONLINE_PAYMENT_SWEEPS,
  settleGroups,
  lapseUnpaidOrders,
  lapseUnapprovedOrders,
  lockExpiredBatches,
  ...FULFILMENT_SWEEPS,
  completeDuePointsOrders,
  ...RETURN_SWEEPS,
  remindOfReceipts,
  ...CREDIT_SWEEPS,
  remindOfLicences,
  announceArrivals,
  forgetOldSessions,
  forgetOldStaffSessions,
  forgetOldCounts,
  forgetOldCodes,
  forgetOldDrafts,
  forgetOldTickets,
  forgetOldScans,
  forgetOldReports,
];

/** One sweep's fault does not hold up the others. An outage ends the round, to keep their order. */
export async function sweepOnce(
  context: ServiceContext,
  onFault: (error: unknown) => void,
  extraSweeps: Sweep[] = [],
  signal?: AbortSignal,
): Promise<void> {
  for (const sweep of [...SWEEPS, ...extraSweeps]) {
    if (signal?.aborted) return;
    try {
      await sweep(context);
    } catch (error) {
      if (isOutage(error)) throw error;
      onFault(error);
    }
  }
}

/** Sweeps now and at intervals. The function returned stops that after the sweep in hand. */
export function startSweeps(
  services: Services,
  onFault: (error: unknown) => void,
  extraSweeps: Sweep[],
): () => Promise<void> {
  const { db, clock } = services;
  const stop = new AbortController();
  const { signal } = stop;
  const round = (): Promise<void> =>
    sweepOnce({ db, now: clock(), services }, onFault, extraSweeps, signal);
  const running = repeat(round, { restMs: INTERVAL_MS, signal, onFault });

  return () => {
    stop.abort();
    return running;
  };
}
