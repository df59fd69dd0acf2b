export { presentCredit, setCreditTerms } from './accounts';
export { repayBills } from './repay';
export { creditHandlers } from './routes';
export { CREDIT_SWEEPS } from './sweeps';
