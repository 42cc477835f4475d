// Routes as they stand in a browser's address bar, after the `#`.
import {
  formatQuery,
  formatRoute,
  parseQuery,
  parseRoute,
  type Route,
} from '../../client/shell/index.ts';

export function routeOf(hash: string): Route {
  const [, path = '', text = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const query = parseQuery(text);
  // A chat app may have added anything after a room's name.
  const room = /^room\b\/?([a-z\d]*)/i.exec(path)?.[1];
  if (room !== undefined) return parseRoute({ name: 'room', query: { ...query, room } });
  return parseRoute({ name: path.toLowerCase(), query });
}

export function hashOf(route: Route): string {
  if (route.page === 'room')
    return `#/room/${route.room}${route.round ? `?round=${route.round}` : route.key ? `?key=${route.key}` : route.onlyWatches ? '?watch' : ''}`;
  const { name, query } = formatRoute(route);
  const text = formatQuery(query);
  return `#/${name}${text && `?${text}`}`;
}
