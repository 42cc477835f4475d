import type { Identity } from '../../../../client/online/identity.ts';
import { Lobby } from '../../../../client/online/lobby.ts';
import { ONLINE_TEXTS } from '../../../../client/online/texts.ts';
import { troubleText } from '../../../../client/online/troubles.ts';
import type { Query } from '../../../../client/shell/query.ts';
import { app } from '../../host.ts';
import { dealer } from '../../own-decks.ts';
import { type Drawable, PageView } from '../../page-view.ts';
import { network } from './network.ts';

export function roomPath(room: string): string {
  return `/pages/online/online?room=${room}`;
}

export class LobbyView extends PageView {
  readonly lobby: Lobby;
  typedCode = '';

  constructor(page: Drawable, identity: Identity, query: Query) {
    super(page);
    const enter = (room: string): void => void wx.redirectTo({ url: roomPath(room) });
    const redraw = (): void => this.draw();
    this.lobby = new Lobby({ app, network, identity, decks: dealer, redraw, enter }, query);
  }

  protected override title(): string {
    return ONLINE_TEXTS[app.language].title;
  }

  protected data(): object {
    const { language } = app;
    if (!network.site) return { kind: 'message', message: troubleText('noServer')[language] };
    const { haveCode, code, join, newRoom, create, creating, recent } = ONLINE_TEXTS[language];
    const { form, refusal, codeRefusal, isCreating, recentRooms } = this.lobby;
    return {
      kind: 'lobby',
      words: { haveCode, code, join, newRoom, recent, create: isCreating ? creating : create },
      lines: form.rows().map((row) => ({ fields: row.map(({ field }) => field) })),
      note: form.note,
      refusal: refusal?.text[language] ?? '',
      codeRefusal: codeRefusal?.text[language] ?? '',
      recentRooms,
    };
  }
}
