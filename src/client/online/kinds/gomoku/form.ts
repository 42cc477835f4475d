import { ok, type Result } from '../../../../core/result.ts';
import { DEFAULT_SETUP } from '../../../../games/gomoku/rules.ts';
import type { RoomSetup } from '../../../../rooms/registry.ts';
import { seatControl, setupControls } from '../../../gomoku/options.ts';
import type { App } from '../../../shell/app.ts';
import type { Control } from '../../../shell/form.ts';
import type { KindForm } from '../../kind.ts';
import { clockControl } from '../../turns/clock-control.ts';

type Setup = Extract<RoomSetup, { game: 'gomoku' }>;

/** Left alone, this form makes a freestyle game with no clock, in which its maker is Black. */
export class GomokuForm implements KindForm {
  private choices: Setup = {
    game: 'gomoku',
    setup: DEFAULT_SETUP,
    timeControl: null,
    makersSeat: 0,
  };

  constructor(private readonly app: App) {}

  rows(): Control[][] {
    const { app } = this;
    const { setup, timeControl, makersSeat } = this.choices;
    const clock = clockControl(app, timeControl, (timeControl) => this.change({ timeControl }));
    const seat = seatControl(app, makersSeat, setup, (makersSeat) => this.change({ makersSeat }));
    return [...setupControls(app, setup, (setup) => this.change({ setup })), [clock, seat]];
  }

  read(): Result<Setup, never> {
    return ok(this.choices);
  }

  private change(choices: Partial<Setup>): void {
    this.choices = { ...this.choices, ...choices };
  }
}
