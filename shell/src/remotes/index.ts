export { loadAhead } from './load-component';
export { ReleasesProvider, useReleases } from './releases';
export { RemoteFragment } from './RemoteFragment';
export { RemoteMount } from './RemoteMount';
