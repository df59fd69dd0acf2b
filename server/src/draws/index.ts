export { serveDrawBanners } from './present';
export { drawHandlers } from './routes';
