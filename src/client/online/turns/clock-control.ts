import type { TimeControl } from '../../../match/clocks.ts';
import type { App } from '../../shell/app.ts';
import { type Control, choice } from '../../shell/form.ts';

const MINUTES_AND_SECONDS = [
  [1, 2],
  [3, 2],
  [5, 0],
  [5, 5],
  [10, 5],
  [20, 10],
  [60, 30],
] as const;

const TIME_CONTROLS = MINUTES_AND_SECONDS.map(([minutes, seconds]) => ({
  bankMs: minutes * 60_000,
  incrementMs: seconds * 1000,
}));

export function clockControl(
  { texts: { online: texts } }: App,
  value: TimeControl | null,
  choose: (control: TimeControl | null) => void,
): Control {
  return choice('list', {
    label: texts.clock,
    values: [null, ...TIME_CONTROLS],
    value: TIME_CONTROLS.find((each) => JSON.stringify(each) === JSON.stringify(value)) ?? null,
    nameOf: (control) => (control ? texts.clockChoice(...inUnits(control)) : texts.noClock),
    choose,
  });
}

/** Gives the short form, such as "10+5". */
export function formatTimeControl(control: TimeControl): string {
  return inUnits(control).join('+');
}

function inUnits({ bankMs, incrementMs }: TimeControl): [minutes: number, seconds: number] {
  return [Math.round(bankMs / 6000) / 10, incrementMs / 1000];
}
