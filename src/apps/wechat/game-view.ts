import type { AnyPresenter } from '../../client/shell/autosave.ts';
import type { OptionsForm } from '../../client/shell/form.ts';
import { APP_TEXTS, type HelpTopic } from '../../client/shell/texts.ts';
import type { Localized } from '../../locales/languages.ts';
import { app } from './host.ts';
import { type Drawable, PageView } from './page-view.ts';
import { WECHAT_TEXTS } from './texts.ts';

export type SheetName = 'options' | 'howToPlay';

/** What surrounds either game: the bar, its two sheets and the share card. */
export abstract class GameView<Presenter extends AnyPresenter> extends PageView {
  private sheet: SheetName | null = null;
  private form: OptionsForm | null = null;

  constructor(
    page: Drawable,
    readonly presenter: Presenter,
    private readonly help: Localized<readonly HelpTopic[]>,
    private readonly Form: new (presenter: Presenter) => OptionsForm,
  ) {
    super(page);
    this.subscriptions.push(presenter.subscribe(() => this.draw()));
  }

  protected abstract gameData(): object;

  /** Opens the game as it stands. */
  protected abstract sharePath(): string;

  shareCard(): WechatMiniprogram.Page.ICustomShareContent {
    return { title: WECHAT_TEXTS[app.language].invitation(this.title()), path: this.sharePath() };
  }

  showSheet(sheet: SheetName | null): void {
    this.sheet = sheet;
    this.form = sheet === 'options' ? new this.Form(this.presenter) : null;
    this.draw();
  }

  answer(row: number, place: number, reply: string): void {
    this.form?.rows()[row]?.[place]?.answer(reply);
    this.draw();
  }

  submit(): void {
    if (this.form?.submit()) this.showSheet(null);
    else this.draw();
  }

  override close(): void {
    super.close();
    this.presenter.leave();
  }

  protected data(): object {
    const { language } = app;
    const { newGame, start, options, howToPlay, close, previousGame } = APP_TEXTS[language];
    const { sheet, form, presenter } = this;
    return {
      ...this.gameData(),
      words: { newGame, start, options, howToPlay, close, previousGame },
      offersPrevious: presenter.offersPrevious,
      sheet,
      topics: sheet === 'howToPlay' ? this.help[language] : [],
      form: form && {
        rows: form.rows().map((row) => ({ fields: row.map(({ field }) => field) })),
        refusal: form.refusal?.text[language] ?? '',
        submitLabel: form.submitLabel ?? '',
        links: form.links ?? [],
        hasPrevious: presenter.hasPrevious,
      },
    };
  }
}
