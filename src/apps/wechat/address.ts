// Routes as WeChat's paths. The lobby and the rooms share one page, which is a subpackage.
import { formatQuery, formatRoute, parseRoute, type Route } from '../../client/shell/index.ts';
import { type Parameters, readParameters } from '../wx/parameters.ts';

/** The folder under `pages` that shows a route. */
export function folderOf({ page }: Route): string {
  // A set cannot be edited here, so it opens to be solved.
  return page === 'room' ? 'online' : page === 'sets' ? 'puzzles' : page;
}

export function pathOf(route: Route): string {
  const folder = folderOf(route);
  const query = formatQuery(formatRoute(route).query);
  return `/pages/${folder}/${folder}${query && `?${query}`}`;
}

export function routeOf(folder: string, parameters: Parameters): Route {
  const query = readParameters(parameters);
  if (folder === 'online' && query.room !== undefined) return parseRoute({ name: 'room', query });
  if (folder === 'home') return { page: 'home', isUnknown: query.unknown !== undefined };
  // A mini program has no link that makes a room at once.
  return parseRoute({ name: folder, query: { ...query, online: undefined } });
}
