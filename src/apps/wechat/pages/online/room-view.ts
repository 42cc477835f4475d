import { renderSVG } from 'uqr';
import { GOMOKU_TEXTS } from '../../../../client/gomoku/texts.ts';
import type { Identity } from '../../../../client/online/identity.ts';
import { fileUrl } from '../../../../client/online/network.ts';
import { type ResultFile, resultFile } from '../../../../client/online/race-results.ts';
import { RACE_TEXTS } from '../../../../client/online/race-texts.ts';
import { Visit } from '../../../../client/online/room-client.ts';
import type { RoomScreen } from '../../../../client/online/screen.ts';
import { ONLINE_TEXTS } from '../../../../client/online/texts.ts';
import { troubleText } from '../../../../client/online/troubles.ts';
import { APP_TEXTS } from '../../../../client/shell/texts.ts';
import type { OwnFace } from '../../../../decks/deck-part.ts';
import { inEachLanguage } from '../../../../locales/languages.ts';
import { boardData } from '../../board-view.ts';
import { cardData } from '../../card-view.ts';
import { app } from '../../host.ts';
import { type Drawable, PageView } from '../../page-view.ts';
import { WECHAT_TEXTS } from '../../texts.ts';
import { network } from './network.ts';

export class RoomView extends PageView {
  readonly visit: Visit;
  isNaming = false;
  typedName: string | null = null;
  private qr = '';
  private sound: WechatMiniprogram.InnerAudioContext | null = null;

  constructor(page: Drawable, identity: Identity, room: string) {
    super(page);
    const say = (face: OwnFace): void => this.say(face);
    this.visit = new Visit(room, { app, network, identity, redraw: () => this.draw(), say });
  }

  override close(): void {
    super.close();
    this.visit.leave();
    this.sound?.destroy();
  }

  saveName(): void {
    if (this.typedName !== null) this.visit.rename(this.typedName);
    this.typedName = null;
  }

  /** A mini program cannot download, so the file is sent to a chat. */
  sendFile(which: ResultFile): void {
    const { room } = this.visit;
    if (room?.game !== 'race') return;
    const { name, text } = resultFile(which, room, app.language);
    const filePath = `${wx.env.USER_DATA_PATH}/${name}`;
    try {
      wx.getFileSystemManager().writeFileSync(filePath, text, 'utf8');
      // Cancelling counts as a failure.
      wx.shareFileMessage({ filePath, fail: () => undefined });
    } catch {
      app.notify({
        code: 'fileFailed',
        text: inEachLanguage((each) => WECHAT_TEXTS[each].fileFailed),
      });
    }
  }

  override title(): string {
    const texts = ONLINE_TEXTS[app.language];
    const { room } = this.visit;
    return room ? texts.games[room.game] : texts.title;
  }

  protected data(): object {
    const { language } = app;
    const texts = ONLINE_TEXTS[language];
    const { ending, isInviting } = this.visit;
    const screen = this.visit.screen();
    if (ending || !screen) {
      const message = ending ? troubleText(ending)[language] : texts.connecting;
      return { kind: 'message', message, wayOut: ending ? texts.tryAnother : '', sheet: null };
    }
    const { gomoku, memory, race, invitation, ...around } = screen;
    const { invite, nickname, optional, save, code } = texts;
    const { sendCard, copyLink, qr } = WECHAT_TEXTS[language];
    const { mostMissed, noneMissed, files } = RACE_TEXTS[language];
    const sheet = isInviting ? 'invite' : this.isNaming ? 'nickname' : null;
    this.qr ||= `data:image/svg+xml,${encodeURIComponent(renderSVG(invitation.link, { ecc: 'L', border: 3, pixelSize: 1 }))}`;
    return {
      ...this.gameData(screen),
      ...around,
      sheet,
      invitation: { ...invitation, qr: this.qr },
      words: {
        ...{
          invite,
          nickname,
          optional,
          save,
          code,
          sendCard,
          copyLink,
          qr,
          mostMissed,
          noneMissed,
          files,
        },
        close: APP_TEXTS[language].close,
        review: GOMOKU_TEXTS[language].review,
      },
    };
  }

  private gameData({ gomoku, memory, race }: RoomScreen): object {
    if (gomoku) return { kind: 'gomoku', ...boardData(gomoku) };
    if (memory) return { kind: 'memory', ...cardData(memory, (file) => this.urlOf(file)) };
    return { kind: 'race', race };
  }

  private urlOf(file: string): string {
    return fileUrl(network.site, this.visit.room?.id ?? '', file);
  }

  private say({ sound }: OwnFace): void {
    if (!sound) return;
    this.sound?.destroy();
    this.sound = wx.createInnerAudioContext();
    this.sound.src = this.urlOf(sound);
    this.sound.play();
  }
}
