import type { OwnFace } from '../../../../decks/deck-part.ts';
import { type Faces, facesOf } from '../../../memory/faces.ts';
import type { App } from '../../../shell/app.ts';
import { link } from '../../../shell/button.ts';
import { describeCards } from '../../cards/card-replica.ts';
import { keptRoom, roomRoute } from '../../kept-room.ts';
import type { BoardContent, KeptBoard } from '../../kind.ts';
import { keptResults, type RaceResults } from './kept.ts';
import { type FileDevice, saveResultFile } from './results.ts';
import { type RaceIntent, type StandingsScreen, standingsOf } from './standings.ts';

/** Shows the results that this device has kept, without the server. */
export function openKeptRace(
  room: string,
  round: number,
  app: App,
  device: FileDevice,
): KeptBoard | null {
  const results = keptResults(room, app).find((each) => each.round === round);
  if (!results) return null;
  const view = { ...results, phase: 'over', present: [], waiting: 0, hasFreeSeat: false } as const;
  return {
    content(): BoardContent<StandingsScreen> {
      const { texts } = app;
      const race = { ...view, racers: results.standings.length };
      const game = standingsOf(race, keptResults(room, app), facesIn(results, app), texts);
      const racers = game.racers.map((racer) => ({ ...racer, remove: null }));
      const kept = keptRoom(app, room);
      const next =
        kept && !kept.hasExpired
          ? link(texts.race.toRoom, roomRoute(room, kept.onlyWatches), { look: 'outlined' })
          : null;
      return {
        subtitle: describeCards(results.cards, texts),
        announcement: game.heading,
        game: { ...game, racers, next },
      };
    },
    send(intent: RaceIntent) {
      if (intent.type === 'saveFile')
        saveResultFile(intent.file, results, facesIn(results, app), app, device);
    },
  };
}

/** Pictures and sounds are deleted with the room, so a face that has one is shown by its name. */
function facesIn({ cards, summary: { revealed } }: RaceResults, { texts }: App): Faces {
  if (typeof cards.deck === 'string') return facesOf(cards.deck, texts.memory);
  const faces: Record<string, OwnFace> = {};
  for (const [place, { text, name }] of Object.entries(revealed.faces))
    faces[place] = { text: text || name || texts.memory.unnamed(Number(place) + 1) };
  return facesOf({ ...revealed, faces }, texts.memory);
}
