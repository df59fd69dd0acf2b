export { overDailyLimit } from './allowance';
export { giveFeedback } from './feedback';
export { askForGoods, type Wanted } from './purchase-requests';
export { answerFeedback, answerRequest, versionOfReply } from './replies';
export { selfServiceHandlers } from './routes';
