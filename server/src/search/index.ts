export { readSearch } from './keywords';
export { matches, rankOf } from './matching';
export { searchHandlers } from './routes';
export { showSorted } from './sorting';
