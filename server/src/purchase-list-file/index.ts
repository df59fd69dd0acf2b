export type { ListColumns, ListField, ListReading, ListRow } from './list';
export { readListFile, readListText } from './read-list';
