import type { App } from '../shell/app.ts';
import { BasePage, type PageContent } from '../shell/base-page.ts';
import type { AnyIntent, Page, PageScreen, ShellIntent } from '../shell/page.ts';
import type { Route } from '../shell/route.ts';
import type { OnlineDevice } from './kind.ts';
import { Lobby, type LobbyModel } from './lobby.ts';
import { type MessageModel, messageModel, noServerModel, type Wanted } from './message.ts';

type LobbyIntent = ShellIntent | { readonly type: 'join' | 'watch' };

export interface LobbyScreen extends PageScreen<AnyIntent, never> {
  readonly body: LobbyModel | MessageModel;
}

export async function createLobbyPage(
  app: App,
  device: OnlineDevice,
): Promise<Page<LobbyScreen, AnyIntent>> {
  await Promise.all([app.loadTexts('online'), app.collection.open()]);
  return new LobbyPage(app, device);
}

class LobbyPage extends BasePage<LobbyScreen, LobbyIntent> {
  private lobby: Lobby | null = null;
  private wanted: Wanted = {};

  constructor(
    app: App,
    private readonly device: OnlineDevice,
  ) {
    super(app);
  }

  protected content(): PageContent<LobbyScreen> {
    const { texts } = this.app;
    // With no lobby to choose in, the page may be answering a wish for homework or a race.
    const title = this.app.host.oneFile ? texts.oneFile.needsServer : texts.online.title;
    const body = this.device.network.site
      ? (this.lobby?.model() ?? messageModel(null, texts))
      : noServerModel(this.app, this.wanted);
    return { title, share: { title, route: { page: 'online' } }, body };
  }

  protected act(intent: LobbyIntent): void {
    if (intent.type === 'answer') this.lobby?.answer(intent);
    else if (intent.type === 'submit') this.lobby?.create();
    else if (intent.type === 'join') this.lobby?.join(false);
    else if (intent.type === 'watch') this.lobby?.join(true);
  }

  protected override onEnter(route: Route): void {
    const { app, device, redraw } = this;
    if (route.page !== 'online') return;
    this.wanted = route;
    if (!device.network.site) return;
    // Nothing slow may land on a page that has been left meanwhile.
    const isCurrent = (): boolean => this.lobby === lobby;
    const lobby: Lobby = new Lobby({
      app,
      device,
      deck: route.deck,
      isQuick: route.isQuick ?? false,
      redraw,
      navigate: (to, mode) => isCurrent() && app.host.navigate(to, mode),
    });
    this.lobby = lobby;
    lobby.open(route.game).catch(() => isCurrent() && this.reportLoadFailure());
  }

  protected override onLeave(): void {
    this.lobby = null;
    this.app.dismiss('loadFailed');
  }
}
