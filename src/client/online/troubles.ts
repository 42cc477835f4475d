import { isOneOf } from '../../core/list.ts';
import { CODE_LENGTH } from '../../rooms/codes.ts';
import { ROOM_BYTES } from '../../rooms/create-request.ts';
import { MAX_NAME_LENGTH } from '../../rooms/room.ts';
import { type Notice, type NoticeBoard, notice } from '../shell/notices.ts';

/** These codes are worded under their own names, and need no details. */
const PLAIN = [
  ...['noServer', 'unreachable', 'reconnecting', 'unavailable', 'putOff'],
  ...['noSuchRoom', 'tooManyGuesses', 'crowded', 'otherVersion', 'damaged'],
  ...['badFile', 'tooManyRooms', 'roomWornOut', 'stale', 'noOffer', 'full', 'waiting'],
  ...['outOfSpace', 'notGone', 'nameTaken', 'nameInResults', 'noResults', 'noToken'],
  ...['badDeadline', 'pastDeadline', 'noName', 'classFull', 'noMoreTries'],
] as const;

/** This client gets these refusals only when someone else was quicker. */
const OVERTAKEN = ['gameOver', 'notYourTurn', 'offerPending', 'notSeated', 'nameRemoved'];

/** Gives the notice for a code from the server or the connection. */
export function troubleNotice(code: string): Notice {
  if (isOneOf(PLAIN, code)) return notice('online', code);
  if (OVERTAKEN.includes(code)) return notice('online', 'stale');
  if (code === 'badCode') return notice('online', code, CODE_LENGTH);
  if (code === 'longName') return notice('online', code, MAX_NAME_LENGTH);
  if (code === 'tooLarge') return notice('online', code, ROOM_BYTES);
  // The shell uses this code for the device's own storage.
  if (code === 'storageFull') return notice('online', 'serverFull');
  return notice('online', 'refused', code);
}

/** Shows one trouble at a time. Each takes the place of the one before. */
export class TroubleNotice {
  private shown: Notice | null = null;

  constructor(private readonly notices: NoticeBoard) {}

  show(code: string | null): void {
    if (this.shown) this.notices.dismiss(this.shown.code);
    this.shown = code === null ? null : troubleNotice(code);
    if (this.shown) this.notices.notify(this.shown);
  }
}
