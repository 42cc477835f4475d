import './theme.css';
import './ui/ui.css';
import { render } from 'preact';
import { App } from '../../client/shell/app.ts';
import { APP_TEXTS } from '../../client/shell/texts.ts';
import { ok } from '../../core/result.ts';
import { inEachLanguage } from '../../locales/languages.ts';
import { browserHost } from './host.ts';
import { loadCurrentPage, Router } from './router.ts';
import { loadConfig } from './site-config.ts';
import { LoadFailed } from './ui/loading.tsx';

/** The offline cache fills only once the first screen has had the connection to itself. */
const OFFLINE_DELAY_MS = 1000;

function draw(app: App, { page }: Router): void {
  const { documentElement: root, body } = document;
  const name = app.config.title ?? 'Pairfive';
  const lang = app.language === 'zh' ? 'zh-CN' : 'en';
  const title = page?.title() ? `${page.title()} · ${name}` : name;
  // Setting any of these to the value it has would still restyle the whole page at every move.
  if (document.title !== title) document.title = title;
  if (root.lang !== lang) root.lang = lang;
  if (root.dataset.theme !== app.settings.theme) {
    root.dataset.theme = app.settings.theme;
    const colour = getComputedStyle(body).backgroundColor;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', colour);
  }
  const content = page ? (
    page.draw()
  ) : (
    <main>
      <LoadFailed app={app} />
    </main>
  );
  render(content, document.getElementById('app') ?? body);
}

async function start(): Promise<void> {
  const [config] = await Promise.all([loadConfig().catch(() => ok({})), loadCurrentPage()]);
  const app = new App(browserHost, config.ok ? config.value : {});
  if (!config.ok) {
    const text = inEachLanguage((each) => APP_TEXTS[each].badConfig(config.error[each]));
    app.notify({ code: 'badConfig', text });
  }

  let isDue = false;
  const redraw = (): void => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      draw(app, router);
    });
  };
  const router = new Router(app, redraw);
  // Before the first page, which is dropped if the address changes while it loads.
  addEventListener('hashchange', () => router.follow());
  await router.follow();
  app.subscribe(redraw);

  const watch = (): void => router.page?.presenter?.setWatched(!document.hidden);
  addEventListener('storage', () => router.page?.presenter?.followOtherTab());
  addEventListener('focus', watch);
  document.addEventListener('visibilitychange', watch);
  setTimeout(keepForOffline, OFFLINE_DELAY_MS);
}

async function keepForOffline(): Promise<void> {
  try {
    if (import.meta.env.PROD) await navigator.serviceWorker.register('sw.js');
  } catch {
    // Plain HTTP and blocked storage both rule out a service worker. The games work without one.
  }
}

void start();
