import { isOneOf } from '../../core/list.ts';
import type { Query } from './query.ts';

/** Each game has a page of this name, and a tile on the home page. */
export const GAMES = ['memory', 'gomoku'] as const;
export type GameName = (typeof GAMES)[number];

const GAME_PAGES = [...GAMES, 'study', 'puzzles', 'learn'] as const;
/** The other pages that read a query of their own. */
const LIST_PAGES = ['library', 'progress', 'sets', 'practice', 'whiteboard'] as const;

/** A page that keeps something in play. Its query may describe a game, or name a kept one as `item`. */
export interface GameRoute {
  readonly page: (typeof GAME_PAGES)[number];
  readonly query?: Query;
  /** The id of the game that was open when the user was last at this address, as before a reload. */
  readonly revisits?: string;
}

export type Route =
  | GameRoute
  /** An address that leads nowhere opens the home page, with `isUnknown`. */
  | { readonly page: 'home'; readonly isUnknown?: boolean }
  | { readonly page: (typeof LIST_PAGES)[number]; readonly query?: Query }
  /** `play` is a deck as a link holds it, and `edit` is the id of a stored deck. */
  | { readonly page: 'decks'; readonly play?: string; readonly edit?: string }
  /** `game` and `deck` fill in the form. With `isQuick`, the room is made without showing it. */
  | {
      readonly page: 'online';
      readonly game?: string;
      readonly deck?: string;
      readonly isQuick?: boolean;
    }
  /** `room` is an id or a short code. `round` asks for the kept results of one game, and `key` is from a private link. */
  | {
      readonly page: 'room';
      readonly room: string;
      readonly onlyWatches?: boolean;
      readonly round?: string;
      readonly key?: string;
    };

/** A route before a front end has written it as an address. The home page's name is empty. */
export interface RouteParts {
  readonly name: string;
  readonly query: Query;
}

export function isGamePage(route: Route): route is GameRoute {
  return isOneOf(GAME_PAGES, route.page);
}

export function parseRoute({ name, query }: RouteParts): Route {
  const { play, edit, game, deck, room = '', online, watch, round, key = '' } = query;
  if (name === 'gomoku' && online !== undefined) return { page: 'online', game, isQuick: true };
  if (isOneOf(GAME_PAGES, name) || isOneOf(LIST_PAGES, name)) return { page: name, query };
  if (name === 'decks') return { page: name, play, edit };
  if (name === 'online') return { page: name, game, deck, isQuick: online !== undefined };
  if (name === 'room') return { page: name, room, onlyWatches: watch !== undefined, round, key };
  return { page: 'home', isUnknown: name !== '' };
}

export function formatRoute(route: Route): RouteParts {
  const name = route.page;
  switch (route.page) {
    case 'home':
      return { name: '', query: {} };
    case 'decks':
      return { name, query: { play: route.play, edit: route.edit } };
    case 'online':
      return {
        name,
        query: { game: route.game, deck: route.deck, online: route.isQuick ? 'new' : '' },
      };
    case 'room':
      return {
        name,
        query: {
          room: route.room,
          watch: route.onlyWatches ? '1' : '',
          round: route.round,
          key: route.key,
        },
      };
    default:
      return { name, query: route.query ?? {} };
  }
}
