export { orderAdminHandlers } from './routes';
