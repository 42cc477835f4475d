// Routes as the queries of share cards, which have no path in a Mini Game.
import { formatQuery, formatRoute, parseRoute, type Route } from '../../client/shell/index.ts';
import { type Parameters, readParameters } from '../wx/parameters.ts';

export function queryOf(route: Route): string {
  const { name, query } = formatRoute(route);
  return formatQuery({ page: name, ...query });
}

/** Gives `null` if the query names no page, as when the game is opened from WeChat's list. */
export function routeOf(parameters: Parameters): Route | null {
  const { page, ...query } = readParameters(parameters);
  return page ? parseRoute({ name: page, query }) : null;
}
