export { readSearch } from './keywords';
export { matches, rankOf } from './matching';
export { mirrorCatalogue } from './memory/mirror';
export { searchHandlers } from './routes';
export { showSorted } from './sorting';
