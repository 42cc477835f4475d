import type { App } from '../shell/app.ts';
import { Timers } from '../shell/timers.ts';
import type { Connection } from './connection.ts';
import { troubleText } from './troubles.ts';

const CODE = 'online.line';
/** A break that is shorter than this is not worth a message. */
const BLIP_MS = 1500;

/** Says when the server cannot be reached or cannot save, for as long as that is so. */
export class LineNotice {
  private trouble: string | null = null;
  private readonly timers: Timers<'blip'>;

  constructor(private readonly app: App) {
    this.timers = new Timers(app.host.clock);
  }

  /** With `null`, there is no line any more. */
  follow(connection: Connection | null): void {
    const trouble = connection && troubleOf(connection);
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.timers.cancel('blip');
    this.app.dismiss(CODE);
    if (!trouble) return;
    const notice = { code: CODE, text: troubleText(trouble) };
    this.timers.set('blip', trouble === 'putOff' ? 0 : BLIP_MS, () => this.app.notify(notice));
  }
}

function troubleOf({ ending, isOnline, isPutOff, view }: Connection): string | null {
  if (ending) return null;
  if (!isOnline) return view ? 'reconnecting' : 'unreachable';
  return isPutOff ? 'putOff' : null;
}
