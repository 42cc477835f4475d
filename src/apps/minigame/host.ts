import { App, type Host, type Route } from '../../client/shell/index.ts';
import { openItemStore } from '../../client/storage/index.ts';
import { createDatabase } from '../wx/database.ts';
import { wxHost } from '../wx/host.ts';
import { queryOf } from './address.ts';
import { playSound } from './sounds.ts';

/** A Mini Game cannot read many keys in one call, and reading them in turn would block its drawing. */
const database = createDatabase((keys) =>
  Promise.all(keys.map(async (key) => (await wx.getStorage<unknown>({ key })).data)),
);

export function createApp(open: (route: Route) => void): App {
  const host: Host = {
    ...wxHost,
    openStore: () => openItemStore(app, database),
    languages: ['zh'],
    signals: 'sound',
    signal: playSound,
    importTexts: async (_, file) => require(`../../locales/zh/${file}.ts`),
    // There is no address to rewrite and no history, because every page goes back to the first.
    navigate: (route, mode) => mode === 'rewrite' || open(route),
    linkTo: queryOf,
  };
  const app: App = new App(host, { title: PUBLISHER.name });
  // A Mini Game is not told the system's theme, so "auto" would be a second "light".
  const skipAuto = (): void => {
    if (app.settings.theme === 'auto') app.change({ theme: 'light' });
  };
  app.subscribe(skipAuto);
  skipAuto();
  return app;
}
