// How the app differs when it runs from `pairfive.html`.
import { type App, type Host, notice } from '../../../client/shell/index.ts';
import { routeOf } from '../address.ts';

export function oneFileHost(): Partial<Host> {
  // Firefox gives each path on a disk storage of its own. In Chromium all local files share one.
  return { linkTo: undefined, oneFile: { isKeptByPath: navigator.userAgent.includes('Firefox/') } };
}

/** An empty library may mean that the file has been moved, so the first screen says where things are kept. */
export async function prepareOneFile(app: App): Promise<void> {
  await Promise.all([app.loadTexts('oneFile'), app.collection.openIfUsed()]);
  if (routeOf(location.hash).page !== 'home' || app.collection.all().length > 0) return;
  const shown = notice(
    'oneFile',
    app.host.oneFile?.isKeptByPath ? 'emptyByPath' : 'emptyInBrowser',
  );
  app.notify(shown);
  addEventListener('hashchange', () => app.dismiss(shown.code), { once: true });
}
