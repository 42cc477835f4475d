import type { RaceRoom } from '../../../../rooms/kinds/race/kind.ts';
import { MAX_RACERS } from '../../../../rooms/kinds/race/race.ts';
import { cardForm } from '../../cards/form.ts';
import type { ClientKind } from '../../kind.ts';
import { RaceBoard, type RaceDevice } from './board.ts';
import { openKeptRace } from './kept-board.ts';

export type { RaceScreen } from './board.ts';
export type { RacerModel, StandingsScreen, SummaryModel } from './standings.ts';

export function raceKind(device: RaceDevice): ClientKind<RaceRoom> {
  return {
    textFiles: ['memory', 'race'],
    hasHost: true,
    keepsBoard: true,
    describe: ({ race }) => ({ name: race.name, note: race.note(MAX_RACERS) }),
    openForm: (context) =>
      cardForm(context, device, (cards) => {
        const seed = Math.floor(context.app.host.random() * 2 ** 31);
        return { game: 'race', seed, ...cards };
      }),
    openBoard: (room, context) => new RaceBoard(room, context, device),
    openKept: (room, round, app) => openKeptRace(room, round, app, device),
  };
}
