export { forgetOldReports } from './reports';
export { errorReportHandlers } from './routes';
export { loadTallies } from './tallies';
