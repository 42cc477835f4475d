import * as v from 'valibot';
import { ok } from '../../../../core/result.ts';
import { DEFAULT_SETUP } from '../../../../games/gomoku/rules.ts';
import { SetupSchema } from '../../../../games/gomoku/setup-schema.ts';
import { seatControl, setupControls } from '../../../gomoku/options.ts';
import type { FormContext, KindForm } from '../../kind.ts';
import { Remembered } from '../../remembered.ts';
import { clockControl } from '../../turns/clock-control.ts';

const ANSWERS = {
  setup: SetupSchema,
  timeControl: v.nullable(v.object({ bankMs: v.number(), incrementMs: v.number() })),
  makersSeat: v.picklist([0, 1]),
};

/** Until it is changed, the form makes a freestyle game with no clock, in which its maker is Black. */
const USUAL = { game: 'gomoku', setup: DEFAULT_SETUP, timeControl: null, makersSeat: 0 } as const;

export function gomokuForm(context: FormContext): KindForm {
  const { app } = context;
  const kept = new Remembered(context, 'gomoku', ANSWERS);
  return {
    rows(onlyWatches) {
      const { setup, timeControl, makersSeat } = { ...USUAL, ...kept.answers };
      const clock = clockControl(app, timeControl, (timeControl) => kept.change({ timeControl }));
      const seat = seatControl(app, makersSeat, setup, (makersSeat) => kept.change({ makersSeat }));
      const board = setupControls(app, setup, (setup) => kept.change({ setup }));
      return [...board, onlyWatches ? [clock] : [clock, seat]];
    },
    read: async () => ok({ setup: { ...USUAL, ...kept.answers }, files: {} }),
  };
}
