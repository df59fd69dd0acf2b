export { addActivity } from './activity-changes';
export { refuseClashes } from './clashes';
export { knownGoods } from './goods';
export { describePeriod, PERIOD_LABELS, presentPeriod, readPeriod } from './periods';
export { runsDuring, stateAt, type Period } from './periods';
export { checkRunsAlone, kindOf, lockCalendar } from './periods';
export { previewPromotion } from './preview';
export { promotionHandlers, stopping } from './routes';
