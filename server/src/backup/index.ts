export { backUp, type BackupSummary } from './back-up';
export { restore, type RestoreSummary } from './restore';
export { withVerifiedBackup } from './verify';
