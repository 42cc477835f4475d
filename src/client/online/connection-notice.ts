import type { App } from '../shell/app.ts';
import type { Cancel } from '../shell/host.ts';
import type { Connection } from './connection.ts';
import { TroubleNotice } from './troubles.ts';

/** A break that is shorter than this is not worth a message. */
const BLIP_MS = 1500;

/** Says that the server cannot be reached or cannot save, for as long as that is so. */
export class ConnectionNotice {
  private trouble: string | null = null;
  private cancelWait: Cancel | undefined;
  private readonly notice: TroubleNotice;

  constructor(private readonly app: App) {
    this.notice = new TroubleNotice(app);
  }

  /** It takes `null` once the room has been left. */
  follow(connection: Connection | null): void {
    const trouble = connection && troubleOf(connection);
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.cancelWait?.();
    this.notice.show(null);
    if (!trouble) return;
    const waitMs = trouble === 'putOff' ? 0 : BLIP_MS;
    this.cancelWait = this.app.host.clock.after(waitMs, () => this.notice.show(trouble));
  }
}

function troubleOf({ ending, isOnline, isPutOff, view }: Connection): string | null {
  if (ending) return null;
  if (!isOnline) return view ? 'reconnecting' : 'unreachable';
  return isPutOff ? 'putOff' : null;
}
