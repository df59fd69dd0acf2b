export { CARRIAGE_LABELS, carriageVersion, describeCarriage } from './carriage';
export { isSameCarriage, readCarriage } from './carriage';
export { confirmReceipt } from './complete';
export { awaitsBatches, heldUntil, reviewHold } from './holds';
export { loadPacking, paidForSent, type Packing } from './packing';
export type { Shipment } from './parcels';
export { fulfilmentHandlers } from './routes';
export { shipOrder } from './ship';
export { FULFILMENT_SWEEPS } from './sweeps';
