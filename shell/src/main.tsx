import { createStore } from '@yaohang/shared/platform';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { nameFirstEntry } from './effects/scroll-positions';
import { awaitFirstPage } from './routing/first-page';

nameFirstEntry();

const root = document.getElementById('root');
void awaitFirstPage().then(() => {
  if (root) createRoot(root).render(<App store={createStore()} />);
});
