import * as v from 'valibot';
import { ok } from '../../../core/result.ts';
import { openedGomoku } from '../../../games/gomoku/opening.ts';
import { SetupSchema } from '../../../games/gomoku/setup-schema.ts';
import { integerBetween, type RoomKind, type RoomViewOf } from '../../room-kind.ts';
import { Turns, type TurnsView } from '../../turns.ts';

const HOUR_MS = 3_600_000;

const schema = v.object({
  game: v.literal('gomoku'),
  setup: SetupSchema,
  timeControl: v.nullable(
    v.object({
      bankMs: integerBetween(1000, 3 * HOUR_MS),
      incrementMs: integerBetween(0, HOUR_MS),
    }),
  ),
  makersSeat: v.picklist([0, 1]),
});

type Setup = v.InferOutput<typeof schema>;

/** Gomoku hides nothing, so its board is the log joined by spaces, and each client replays it. */
export const gomoku: RoomKind<Setup, Readonly<Omit<Setup, 'makersSeat'>>, TurnsView<string>> = {
  schema,
  publicSetup: ({ game, setup, timeControl }) => ({ game, setup, timeControl }),
  open({ setup, timeControl, makersSeat }) {
    const start = openedGomoku.start(setup);
    if (!start.ok) return start;
    return ok(
      new Turns({
        game: openedGomoku,
        deal: () => setup,
        show: ({ record }) => record.log.slice(0, record.played).join(' '),
        seating: [makersSeat, 1 - makersSeat],
        timeControl,
        expectedMoves: setup.size * setup.size,
        hidesNothing: true,
      }),
    );
  },
};

export type GomokuRoom = RoomViewOf<typeof gomoku>;
