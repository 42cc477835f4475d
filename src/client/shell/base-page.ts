import { Listeners } from '../../core/listeners.ts';
import type { App } from './app.ts';
import { button, link } from './button.ts';
import type { Cancel } from './host.ts';
import { describeNotice, type Notice, notice } from './notices.ts';
import type { AnyIntent, Button, NoticeModel, Page, PageScreen, ShellIntent } from './page.ts';
import type { Route } from './route.ts';
import type { LinkModel, Sheet } from './sheet.ts';

/** What a page says for itself. The rest of its screen is the same on every page. */
export type PageContent<Screen extends PageScreen<unknown>> = Omit<Screen, keyof PageScreen> &
  Partial<Omit<Screen, 'notices' | 'sheet'>> &
  Pick<Screen, 'title'>;

type SheetContentOf<Screen extends PageScreen<unknown>> = NonNullable<Screen['sheet']>['content'];

/** What all pages do alike: notices, sheets, links, sound and the clipboard. */
export abstract class BasePage<Screen extends PageScreen<unknown>, Intent extends AnyIntent>
  implements Page<Screen, Intent | ShellIntent>
{
  protected sheet: Sheet<SheetContentOf<Screen>> | null = null;
  /** The route as JSON, between `enter` and `leave`. */
  private entered: string | null = null;
  /** Changes whenever a sheet that is still loading is no longer wanted. */
  private sheetTicket = 0;
  private copiedText: string | null = null;
  private isSending = false;
  private readonly listeners = new Listeners();

  constructor(protected readonly app: App) {}

  protected abstract content(): PageContent<Screen>;

  /** Carries out the page's own intents, and `answer`, `submit` and `share` outside a sheet. */
  protected abstract act(intent: Intent | ShellIntent): void;

  protected onEnter(_route: Route): void {}

  protected onLeave(): void {}

  setVisible(_visible: boolean): void {}

  screen(): Screen {
    const { app, sheet } = this;
    const texts = app.texts.shell;
    const content = this.content();
    const close = button(texts.close, { type: 'closeSheet' }, { icon: 'close' });
    const defaults: PageScreen = {
      title: '',
      tabTitle: content.title,
      subtitle: '',
      back: link(texts.home, { page: 'home' }, { icon: 'back' }),
      buttons: [],
      sound: null,
      notices: app.notices.map((each) => this.noticeModel(each)),
      announcement: null,
      sheet: sheet && { title: sheet.title, close, content: sheet.content() },
      share: { title: content.title, route: { page: 'home' } },
    };
    return { ...defaults, ...content } as PageScreen<unknown> as Screen;
  }

  /** However much an intent changes, the listeners hear of it once. */
  send(intent: Intent | ShellIntent): void {
    this.isSending = true;
    try {
      if (!this.actForShell(intent as ShellIntent)) this.act(intent);
    } finally {
      this.isSending = false;
    }
    this.redraw();
  }

  subscribe(listener: () => void): Cancel {
    const cancels = [
      this.listeners.add(listener),
      this.app.subscribe(() => this.isSending || listener()),
    ];
    return () => {
      for (const cancel of cancels) cancel();
    };
  }

  enter(route: Route): void {
    if (JSON.stringify(route) === this.entered) return;
    this.leave();
    this.entered = JSON.stringify(route);
    this.onEnter(route);
    this.redraw();
  }

  leave(): void {
    if (this.entered === null) return;
    this.entered = null;
    this.closeSheet();
    this.onLeave();
  }

  protected readonly redraw = (): void => {
    if (!this.isSending) this.listeners.tell();
  };

  /** Opens a sheet once its code and words have arrived. */
  protected async loadSheet(loading: Promise<Sheet<SheetContentOf<Screen>>>): Promise<void> {
    const ticket = ++this.sheetTicket;
    const sheet = await loading.catch(() => this.reportLoadFailure());
    if (!sheet || ticket !== this.sheetTicket) return;
    this.sheet = sheet;
    this.redraw();
  }

  protected closeSheet(): void {
    this.sheet = null;
    this.copiedText = null;
    this.sheetTicket++;
  }

  protected reportLoadFailure(): undefined {
    this.app.notify(notice('shell', 'loadFailed'));
  }

  protected soundButton(): Button {
    const { host, settings, texts } = this.app;
    const [on, off] =
      host.signals === 'sound' ? (['sound', 'muted'] as const) : (['vibration', 'still'] as const);
    const pressed = settings.cues;
    return button(
      texts.shell[host.signals],
      { type: 'toggleSound' },
      { icon: pressed ? on : off, pressed },
    );
  }

  protected linkModel(
    text: string,
    label = this.app.texts.shell.link,
    copy = this.app.texts.shell.copy,
  ): LinkModel {
    const copyLabel = this.hasCopied(text) ? this.app.texts.shell.copied : copy;
    const copyButton = button(copyLabel, { type: 'copy', text }, { look: 'primary' });
    return { label, link: text, copy: this.app.host.copy ? copyButton : null };
  }

  protected hasCopied(text: string): boolean {
    return this.copiedText === text;
  }

  /** If the browser refuses, the text is still on screen to be selected. */
  protected copy(text: string): void {
    const remember = (): void => {
      this.copiedText = text;
      this.redraw();
    };
    this.app.host.copy?.(text).then(remember, () => undefined);
  }

  /** Gives whether the intent was one for the shell, or for the open sheet. */
  private actForShell(intent: ShellIntent): boolean {
    const { app, sheet } = this;
    if (intent.type === 'navigate') app.host.navigate(intent.route, 'push');
    else if (intent.type === 'dismiss') app.dismiss(intent.code);
    else if (intent.type === 'toggleSound') app.change({ cues: !app.settings.cues });
    else if (intent.type === 'copy') this.copy(intent.text);
    else if (intent.type === 'loadFailed') this.reportLoadFailure();
    else if (intent.type === 'reload') app.host.reload?.();
    else if (intent.type === 'closeSheet') this.closeSheet();
    else if (intent.type === 'answer' && sheet?.answer) sheet.answer(intent);
    else if (intent.type === 'submit' && sheet?.submit) sheet.submit() && this.closeSheet();
    else return false;
    return true;
  }

  private noticeModel(shown: Notice): NoticeModel {
    const { texts, host } = this.app;
    const { code } = shown;
    // A browser remembers a failed import until a reload, and a deploy removes the old engine's file.
    const needsReload = host.reload && (code === 'loadFailed' || code === 'noEngine');
    const retry = button(texts.shell.retry, { type: 'reload' }, { look: 'primary' });
    return {
      code,
      text: describeNotice(shown, texts),
      dismiss: button(texts.shell.dismiss, { type: 'dismiss', code }, { icon: 'close' }),
      action: needsReload ? retry : null,
    };
  }
}
