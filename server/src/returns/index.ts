export { askReturn } from './ask';
export { linesOfReturn } from './lines';
export { acceptReturn } from './quality';
export { receiveReturn } from './quarantine';
export { shippedBatches } from './returnable';
export { returnHandlers } from './routes';
export { approveReturn } from './sales';
export { RETURN_SWEEPS } from './sweeps';
