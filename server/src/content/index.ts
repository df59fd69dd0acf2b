export { articleUrl, NEWS_CATEGORY_IDS } from './articles';
export { drawPlacedBanner } from './banners';
export { serveContentFiles } from './files';
export { addNavigation, STARTING_NAVIGATION, type NavigationTree } from './navigation';
export { contentHandlers } from './routes';
export { sanitiseArticle } from './sanitise';
export type { Placement } from './tables';
