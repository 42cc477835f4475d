import type { Cancel } from '../../client/shell/host.ts';
import { APP_TEXTS } from '../../client/shell/texts.ts';
import type { Tap } from './events.ts';
import { app } from './host.ts';
import { type Patch, patchBetween } from './patch.ts';
import { WECHAT_TEXTS } from './texts.ts';

export interface Drawable {
  setData(patch: Patch): void;
}

/** Keeps a page's template up to date, sending only what has changed. */
export abstract class PageView {
  private sent: object = {};
  private sentTitle = '';
  protected readonly subscriptions: Cancel[] = [app.subscribe(() => this.draw())];

  constructor(private readonly page: Drawable) {}

  /** What the template reads, as plain JSON. */
  protected abstract data(): object;

  /** For the navigation bar. Empty leaves it as it is. */
  protected title(): string {
    return '';
  }

  draw(): void {
    const { language, notices, settings } = app;
    const data = {
      ...this.data(),
      notices: notices.map(({ code, text }) => ({ code, text: text[language] })),
      vibration: { label: WECHAT_TEXTS[language].vibration, on: settings.cues },
      dismiss: APP_TEXTS[language].dismiss,
    };
    const patch = patchBetween(this.sent, data);
    this.sent = data;
    if (Object.keys(patch).length > 0) this.page.setData(patch);
    if (this.title() === this.sentTitle) return;
    this.sentTitle = this.title();
    void wx.setNavigationBarTitle({ title: this.sentTitle });
  }

  close(): void {
    for (const cancel of this.subscriptions) cancel();
  }
}

/** Page options are copied as plain data, so a page's view is kept beside it. */
export class Views<View extends PageView> {
  private readonly byPage = new WeakMap<Drawable, View>();

  open(page: Drawable, view: View): void {
    this.byPage.set(page, view);
    view.draw();
  }

  find(page: Drawable): View | undefined {
    return this.byPage.get(page);
  }

  of(page: Drawable): View {
    const view = this.find(page);
    if (!view) throw new Error('The page has not been loaded.');
    return view;
  }
}

/** The handlers of the parts that every page includes. */
export const COMMON_HANDLERS = {
  dismissNotice({ currentTarget }: Tap<{ code: string }>): void {
    app.dismiss(currentTarget.dataset.code);
  },
  // In place of this page, because two pages of one game would both draw its presenter.
  switchTo({ currentTarget }: Tap<{ url: string }>): void {
    void wx.redirectTo({ url: currentTarget.dataset.url });
  },
  toggleVibration(): void {
    app.change({ cues: !app.settings.cues });
  },
};
