import './online.css';
import { Identity } from '../../../client/online/identity.ts';
import { Lobby } from '../../../client/online/lobby.ts';
import { Visit } from '../../../client/online/room-client.ts';
import { ONLINE_TEXTS } from '../../../client/online/texts.ts';
import type { App } from '../../../client/shell/app.ts';
import type { Query } from '../../../client/shell/query.ts';
import { parseRoomName } from '../../../rooms/codes.ts';
import { Media } from '../decks/media.tsx';
import type { Page } from '../page.ts';
import { LobbyView } from './lobby.tsx';
import { BrowserNetwork } from './network.ts';
import { RoomView, Waiting } from './room.tsx';

export function createPage(app: App, redraw: () => void): Page {
  return new OnlinePage(app, redraw);
}

/** `#/online` and `#/gomoku?online=new` are the lobby, and `#/room/ID` is a visit. */
class OnlinePage implements Page {
  private shown: Lobby | Visit | null = null;
  /** Counts the arrivals, so that nothing slow lands on a screen that has been left. */
  private arrivals = 0;
  private isQuick = false;
  private readonly network = new BrowserNetwork();
  private readonly identity: Identity;
  private readonly media = new Media();

  constructor(
    private readonly app: App,
    private readonly redraw: () => void,
  ) {
    this.identity = new Identity(app, this.network);
    void this.network.findPublicSite().then(redraw);
    const wake = (): void => {
      if (this.shown instanceof Visit && !document.hidden) this.shown.wake();
    };
    for (const event of ['online', 'focus', 'pageshow']) addEventListener(event, wake);
    for (const event of ['visibilitychange', 'resume']) document.addEventListener(event, wake);
  }

  arrive(query: Query): void {
    this.isQuick = query.has('online');
    if (/^#\/?room\b/i.test(location.hash)) this.openRoom(query.has('watch'));
    else void this.openLobby(query);
  }

  leave(): void {
    if (this.shown instanceof Visit) this.shown.leave();
    this.shown = null;
    this.arrivals++;
  }

  title(): string {
    const texts = ONLINE_TEXTS[this.app.language];
    const game = this.shown instanceof Visit && this.shown.room?.game;
    return game ? texts.games[game] : texts.title;
  }

  draw(): ReturnType<Page['draw']> {
    const { app, shown, media, network } = this;
    if (shown instanceof Visit)
      return <RoomView {...{ app, media }} site={network.site} visit={shown} />;
    const isPassing = !shown || (this.isQuick && !shown.refusal);
    return isPassing ? (
      <Waiting app={app} />
    ) : (
      <LobbyView app={app} lobby={shown} redraw={this.redraw} />
    );
  }

  private openRoom(onlyWatches: boolean): void {
    const { app, network, identity, media } = this;
    const name = parseRoomName(location.hash) ?? '';
    const redraw = (): void => {
      // The address bar gets the id in place of a code, so that a reload does not count as a guess.
      const id = visit.room?.id ?? name;
      if (id !== name && parseRoomName(location.hash) === name)
        history.replaceState(null, '', `#/room/${id}${onlyWatches ? '?watch' : ''}`);
      this.redraw();
    };
    const say = media.say.bind(media);
    const visit: Visit = new Visit(name, { app, network, identity, redraw, say }, onlyWatches);
    this.shown = visit;
  }

  private async openLobby(query: Query): Promise<void> {
    const { app, network, identity, redraw, arrivals, isQuick } = this;
    const own = isQuick ? null : await import('./own-decks.ts').catch(() => null);
    const decks = (await own?.decksForRooms(app)) ?? { decks: null };
    const enter = (room: string): void => {
      // In place of a link that makes a room, or going back would make another.
      if (arrivals === this.arrivals) location[isQuick ? 'replace' : 'assign'](`#/room/${room}`);
    };
    if (arrivals !== this.arrivals) return;
    const lobby = new Lobby({ app, network, identity, redraw, enter, ...decks }, query);
    this.shown = lobby;
    redraw();
    if (isQuick) await lobby.create();
  }
}
