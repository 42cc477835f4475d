// This page shows the lobby or a room, as its route says.
import KINDS from 'virtual:room-kinds';
import WORDS from 'virtual:words';
import {
  createLobbyPage,
  createRoomPage,
  type KindScreen,
  type LobbyScreen,
  type OnlineDevice,
  type RoomScreen,
} from '../../../../client/online/index.ts';
import type { AnyIntent, Page, Route } from '../../../../client/shell/index.ts';
import { definePage } from '../../define-page.ts';
import { warn } from '../../failures.ts';
import { app, lendWords } from '../../host.ts';
import { invitationData } from './invitation-data.ts';
import { domainRefusals, network } from './network.ts';

const device: OnlineDevice = {
  network,
  // Homework is set on the web, and only done here.
  kindNames: (Object.keys(KINDS) as KindScreen['kind'][]).filter((name) => name !== 'homework'),
  loadKind: async (name) => KINDS[name].kind,
};

lendWords(WORDS);
domainRefusals.add(() => warn(app, 'serverUnlisted'));

definePage({
  folder: 'online',
  open: ({ page }: Route): Promise<Page<LobbyScreen | RoomScreen, AnyIntent>> =>
    page === 'room' ? createRoomPage(app, device) : createLobbyPage(app, device),
  data({ body, ...screen }) {
    const content = screen.sheet?.content;
    const isGame = body.kind !== 'lobby' && body.kind !== 'message';
    return {
      ...screen,
      lobby: body.kind === 'lobby' ? body : null,
      message: body.kind === 'message' ? body : null,
      game: isGame ? (KINDS[body.kind].data?.(body) ?? body) : null,
      invitation: content?.kind === 'invitation' ? invitationData(content.invitation) : null,
    };
  },
});
