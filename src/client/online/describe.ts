// What the library says of a room, and of a race's results.

import type { Texts } from '../../locales/texts.ts';
import { formatCode } from '../../rooms/codes.ts';
import type { Description } from '../shell/description.ts';
import type { Item } from '../shell/item.ts';
import { keptRoute, readRoom } from './kept-room.ts';
import { readResults, resultsRoute } from './kinds/race/kept.ts';
import { namesIn } from './names.ts';

export function describeRoom(item: Item, { online }: Texts): Description | undefined {
  const room = readRoom(item);
  if (!room) return undefined;
  const titles: Partial<Record<string, string>> = online.roomTitles;
  return {
    title: titles[room.game] ?? online.title,
    details: [room.subtitle ?? '', (room.players ?? []).join(', '), formatCode(room.code)],
    route: keptRoute(room),
    outcome: () => [room.score, room.hasExpired && online.expired].filter(Boolean).join(' · '),
  };
}

export function describeRace(item: Item, texts: Texts): Description | undefined {
  const results = readResults(item);
  if (!results) return undefined;
  const names = namesIn(results, texts, 0);
  const ranked = results.standings.map(({ member }) => names[member]);
  return {
    title: texts.online.raceTitle(results.round),
    details: [results.subtitle, ranked.join(', '), formatCode(results.code)],
    route: resultsRoute(results),
    outcome: () => texts.online.cameFirst(ranked[0] ?? '', ranked.length),
  };
}
