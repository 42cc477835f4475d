import { isGamePage, type NavigationMode, type Route } from '../../client/shell/index.ts';
import { folderOf, pathOf } from './address.ts';

let shown: Route = { page: 'home' };

/** To be called whenever a page comes to the top of WeChat's stack. */
export function markShown(route: Route): void {
  shown = route;
}

/** A game's page is replaced and never covered, or the stack could hold two that draw one game. */
export function navigate(route: Route, mode: NavigationMode): void {
  // WeChat never opens a path a second time, so there is nothing to rewrite.
  if (mode === 'rewrite') return;
  const replaces = mode === 'replace' || isGamePage(shown) || folderOf(shown) === folderOf(route);
  const target = { url: pathOf(route) };
  void (replaces ? wx.redirectTo(target) : wx.navigateTo(target));
}
