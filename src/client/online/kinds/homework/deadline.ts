import { range, unique } from '../../../../core/list.ts';
import { endOfDay, localTime } from '../../../../core/local-time.ts';
import type { App } from '../../../shell/app.ts';
import { type Control, choice } from '../../../shell/form.ts';

const DAYS_OFFERED = 60;

/** Offers the end of each of the next days, by this device's calendar. */
export function deadlineControl(app: App, dueAt: number, choose: (dueAt: number) => void): Control {
  const texts = app.texts.homework;
  const days = range(DAYS_OFFERED).map((later) => endOfDay(app.host.date(), later));
  return choice('list', {
    label: texts.deadline,
    values: unique([...days, dueAt]).sort((one, other) => one - other),
    value: dueAt,
    nameOf: (date) => texts.date(localTime(date)),
    choose,
  });
}
