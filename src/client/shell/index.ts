export { App } from './app.ts';
export { FailedPage } from './failed-page.ts';
export type { Cue, Host, NavigationMode } from './host.ts';
export { ICONS, type IconName } from './icons.ts';
export { notice } from './notices.ts';
export type * from './page.ts';
export { formatQuery, parseQuery } from './query.ts';
export { formatRoute, GAMES, isGamePage, parseRoute, type Route } from './route.ts';
export type * from './sheet.ts';
