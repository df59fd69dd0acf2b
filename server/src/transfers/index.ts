export { awaitTransfer } from './clock';
export { orderTarget, showTransfers } from './find';
export { recordOrderTransfer, recordRepayment } from './record';
export { confirmTransfer } from './review';
export { transferHandlers } from './routes';
