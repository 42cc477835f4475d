// This is the contract between online play and the folders in `kinds`. Only they tell games apart.
import type { Result } from '../../core/result.ts';
import type { TextFile, Texts } from '../../locales/texts.ts';
import type { CreateRoomRequest } from '../../rooms/create-request.ts';
import type { Action } from '../../rooms/protocol.ts';
import type { RoomKindName, RoomView } from '../../rooms/registry.ts';
import type { App } from '../shell/app.ts';
import type { Control } from '../shell/form.ts';
import type { Notice } from '../shell/notices.ts';
import type { AnyIntent } from '../shell/page.ts';
import type { Route } from '../shell/route.ts';
import type { LinkModel } from '../shell/sheet.ts';
import type { InvitationModel } from './invitation.ts';
import type { Network } from './network.ts';

/** What a front end lends to online play. */
export interface OnlineDevice {
  readonly network: Network;
  /** The kinds that this front end can draw, in the order in which the lobby offers them. */
  readonly kindNames: readonly RoomKindName[];
  loadKind(name: RoomKindName): Promise<ClientKind>;
}

/** The client's half of a kind of room. The server's half is in `src/rooms/kinds`. */
export interface ClientKind<Room = RoomView> {
  /** These files are loaded before anything else here is called. */
  readonly textFiles: readonly TextFile[];
  /** A host makes the room but does not play. They have no nickname, and the board invites. */
  readonly hasHost?: boolean;
  /** Whether the maker gets a link that makes them the maker on any device. */
  readonly hasPrivateLink?: boolean;
  /** Whether one board lasts through all the games in a room. */
  readonly keepsBoard?: boolean;
  /** `invitation` says what the room's link is for, where that is not to play or to watch. */
  describe(texts: Texts): {
    readonly name: string;
    readonly note: string;
    readonly invitation?: string;
  };
  openForm(context: FormContext): KindForm | Promise<KindForm>;
  /** It is called again when the viewer's seat changes, and usually for each new game. */
  openBoard(room: Room, context: BoardContext): RoomBoard<Room>;
  /** Opens the results that the device has kept of one game in a room, if it has any. */
  openKept?(room: string, round: number, app: App): KeptBoard | null;
}

/** All the forms of one lobby get the same object. */
export interface FormContext {
  readonly app: App;
  /** The id of a deck of the user's that the link has asked for. */
  readonly deck: string | undefined;
  /** Whether the link makes its room without showing the form. */
  readonly isQuick: boolean;
}

/** A kind's part of the form for a new room. */
export interface KindForm {
  rows(onlyWatches: boolean): Control[][];
  /** Gives what the user should know before making this room. */
  note?(): string;
  /** Gives the setup, with the pictures and sounds that it names. */
  read(): Promise<Result<Pick<CreateRoomRequest, 'setup' | 'files'>, Notice>>;
  /** It is called once the room that was last read has been made. */
  onMade?(): void;
}

/** One game in a room, as one screen shows and plays it. */
export interface RoomBoard<Room = RoomView> extends KeptBoard {
  /** Whether the game cannot go on until someone is invited. */
  readonly waitsForPlayers: boolean;
  readonly mayGiveUpSeat: boolean;
  /** Whether the viewer's name is part of a result, and so cannot change just now. */
  readonly hasFixedName?: boolean;
  update(room: Room): void;
  summary(): RoomSummary;
  dispose(): void;
}

/** A board that needs no server. */
export interface KeptBoard {
  content(): BoardContent;
  send(intent: AnyIntent): void;
}

/** What the device keeps about a room. */
export interface RoomSummary {
  readonly subtitle: string;
  readonly players: string[];
  /** Opens this game's result, once that is kept on the device. */
  readonly result?: Route;
  /** The final score in words, for a game whose result has no page of its own. */
  readonly score?: string;
}

/** Each kind extends this. A front end hands it to the folder that `kind` names. */
export interface KindScreen {
  readonly kind: RoomKindName;
}

export interface BoardContent<Screen extends KindScreen = KindScreen> {
  readonly subtitle: string;
  readonly announcement: string;
  readonly game: Screen;
}

/** What a room lends to its board. */
export interface BoardContext {
  readonly app: App;
  /** Reports a refusal to the user. `base` is the revision of the board that they saw. */
  send(base: number, action: Action): Promise<Result<null>>;
  /** Gives the server's time, by which the clocks run. */
  now(): number;
  /** Whether that time stands still, as it does in an outage. */
  isTimeStopped(): boolean;
  urlOf(file: string): string;
  join(): void;
  rename(name: string): void;
  invitation(): InvitationModel;
  /** Gives `null` unless the room was opened by its private link. */
  privateLink(label: string): LinkModel | null;
  confirm(confirmation: Confirmation): void;
  redraw(): void;
}

/** A question that is asked in a sheet before something that cannot be undone. */
export interface Confirmation {
  readonly question: string;
  readonly yes: string;
  onYes(): void;
  /** The sheet closes by itself once this is false. */
  stillApplies(): boolean;
}

/** Loads a kind's code, and then its words. */
export async function loadKind(
  app: App,
  device: OnlineDevice,
  name: RoomKindName,
): Promise<ClientKind> {
  const kind = await device.loadKind(name);
  await app.loadTexts(...kind.textFiles);
  return kind;
}
