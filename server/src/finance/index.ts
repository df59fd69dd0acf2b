export { financeHandlers } from './routes';
