import { render } from 'preact';
import type { App } from '../../client/shell/index.ts';
import { LANGUAGES } from '../../locales/languages.ts';
import { keepFocus } from './ui/focus.ts';
import type { View } from './view.tsx';

/**
 * Gives a function that draws the view once, however often it is called in one turn. A change of
 * the window's size draws it too.
 */
export function drawer(app: App, currentView: () => View | null): () => void {
  let isDue = false;
  let drawn: View['page'] | undefined;
  const redraw = (): void => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      const view = currentView();
      if (view) keepFocus(() => draw(app, view), view.page !== drawn);
      drawn = view?.page;
    });
  };
  addEventListener('resize', redraw);
  return redraw;
}

function draw(app: App, view: View): void {
  const { documentElement: root, body } = document;
  const { tabTitle, content } = view.draw();
  const title = [tabTitle, app.config.title ?? 'Pairfive'].filter(Boolean).join(' · ');
  const { tag } = LANGUAGES[app.language];
  // Setting any of these to the value it has would still restyle the whole page at every move.
  if (document.title !== title) document.title = title;
  if (root.lang !== tag) root.lang = tag;
  if (root.dataset.theme !== app.settings.theme) {
    root.dataset.theme = app.settings.theme;
    const colour = getComputedStyle(body).backgroundColor;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', colour);
  }
  render(content, document.getElementById('app') ?? body);
}
