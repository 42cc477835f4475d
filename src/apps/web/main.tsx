import './theme.css';
import './from-disk.css';
import './ui/ui.css';
import importTexts from 'virtual:texts';
import { App } from '../../client/shell/index.ts';
import { drawer } from './draw.ts';
import { isOldBrowser } from './fallbacks/needed.ts';
import { browserHost } from './host.ts';
import { oneFileHost, prepareOneFile } from './one-file/app.ts';
import { currentRoute, loadPage, Router } from './router.ts';
import { loadConfig } from './site-config.ts';
import { ignoreStrayTaps } from './ui/taps.ts';

/** The offline cache fills only once the first screen has had the connection to itself. */
const OFFLINE_DELAY_MS = 1000;

async function start(): Promise<void> {
  if (isOldBrowser) await import('./fallbacks/site.ts');
  const openStore = async () => (await import('./database.ts')).openBrowserStore(app);
  const app: App = new App({
    ...browserHost,
    importTexts,
    openStore,
    ...(ONE_FILE && oneFileHost()),
  });
  void app.collection.openIfUsed();
  // A page that fails to load here is reported once the router follows its route.
  await Promise.allSettled([
    ONE_FILE ? prepareOneFile(app) : loadConfig(app),
    app.loadTexts(),
    loadPage(app, currentRoute().page),
  ]);
  const router: Router = new Router(
    app,
    drawer(app, () => router.view),
  );
  // The listener comes before the first page, which is dropped if the address changes meanwhile.
  addEventListener('hashchange', () => router.follow());
  await router.follow();

  const watch = (): void => router.view?.page.setVisible(!document.hidden);
  for (const event of ['focus', 'online', 'pageshow']) addEventListener(event, watch);
  for (const event of ['visibilitychange', 'resume']) document.addEventListener(event, watch);
  if (!ONE_FILE) setTimeout(keepForOffline, OFFLINE_DELAY_MS);
}

async function keepForOffline(): Promise<void> {
  try {
    if (import.meta.env.PROD) await navigator.serviceWorker.register('sw.js');
  } catch {
    // Plain HTTP and blocked storage both rule out a service worker. The games work without one.
  }
}

ignoreStrayTaps();
void start();
