import { LANGUAGE_CODES, LANGUAGES, type Language } from '../../locales/languages.ts';
import type { Texts } from '../../locales/texts.ts';
import type { App } from '../shell/app.ts';
import { BasePage, type PageContent } from '../shell/base-page.ts';
import { button, link } from '../shell/button.ts';
import type { Cancel } from '../shell/host.ts';
import type { IconName } from '../shell/icons.ts';
import { notice } from '../shell/notices.ts';
import type { Button, Page, PageScreen, ShellIntent } from '../shell/page.ts';
import type { GameName, Route } from '../shell/route.ts';
import { THEMES } from '../shell/settings.ts';
import type { HomeLinks, Link } from './links.ts';

export type HomeIntent =
  | ShellIntent
  | { readonly type: 'setLanguage'; readonly language: Language }
  | { readonly type: 'nextTheme' };

export interface HomeScreen extends PageScreen<HomeIntent>, HomeLinks {
  /** A button for each language, named in that language. */
  readonly languages: readonly (Button<HomeIntent> & { readonly tag: string })[];
  readonly languagesLabel: string;
  readonly theme: Button<HomeIntent>;
  readonly credits: string;
}

type Place = readonly [name: keyof Texts['home']['links'], icon: IconName, route: Route];

/** The links in each game's section, and under both. A section has room for four. */
const PLACES: Record<GameName | 'shared', readonly Place[]> = {
  memory: [
    ['gentle', 'heart', { page: 'memory', query: { gentle: '3', resume: '1' } }],
    ['decks', 'edit', { page: 'decks' }],
  ],
  gomoku: [
    ['computer', 'computer', { page: 'gomoku', query: { computer: 'white', resume: '1' } }],
    ['learn', 'play', { page: 'learn' }],
    ['puzzles', 'hint', { page: 'puzzles' }],
    ['study', 'analyse', { page: 'study' }],
  ],
  shared: [
    ['online', 'friend', { page: 'online' }],
    ['library', 'file', { page: 'library' }],
  ],
};

/** The games are shown in the order given. */
export async function createHomePage(
  app: App,
  games: readonly GameName[],
): Promise<Page<HomeScreen, HomeIntent>> {
  await app.loadTexts('home');
  return new HomePage(app, games);
}

class HomePage extends BasePage<HomeScreen, HomeIntent> {
  private welcome: ((first: HomeLinks) => HomeLinks) | undefined;
  private loading: Promise<unknown> | undefined;
  private unsubscribe: Cancel | undefined;

  constructor(
    app: App,
    private readonly games: readonly GameName[],
  ) {
    super(app);
  }

  /** The collection is followed only in sight, so that no move of a game pays for it. */
  override setVisible(visible: boolean): void {
    const { collection } = this.app;
    this.unsubscribe?.();
    if (!visible) return;
    this.unsubscribe = collection.subscribe(this.welcomeBack);
    if (collection.all().length > 0) this.welcomeBack();
  }

  override send(intent: HomeIntent): void {
    // In WeChat this page stays open under the next one, and so is never left.
    if (intent.type === 'navigate') this.onLeave();
    super.send(intent);
  }

  protected content(): PageContent<HomeScreen> {
    const { config, settings, language: current } = this.app;
    const texts = this.app.texts.home;
    const linkTo = ([name, icon, route]: Place): Link => link(texts.links[name], route, { icon });
    const links = {
      sections: this.games.map((page) => ({
        game: link(texts.games[page].name, { page }),
        blurb: texts.games[page].blurb,
        links: PLACES[page].map(linkTo),
      })),
      links: PLACES.shared.map(linkTo),
    };
    return {
      title: config.title ?? 'Pairfive',
      tabTitle: '',
      subtitle: texts.tagline,
      sound: this.soundButton(),
      share: { title: texts.tagline, route: { page: 'home' } },
      ...(this.welcome?.(links) ?? links),
      languages: LANGUAGE_CODES.map((language) => ({
        ...button(LANGUAGES[language].name, { type: 'setLanguage', language }),
        pressed: language === current,
        tag: LANGUAGES[language].tag,
      })),
      languagesLabel: texts.language,
      theme: button(texts.themes[settings.theme], { type: 'nextTheme' }, { icon: settings.theme }),
      credits: texts.credits,
    };
  }

  protected act(intent: HomeIntent): void {
    const { app } = this;
    if (intent.type === 'setLanguage')
      app.setLanguage(intent.language).catch(() => this.reportLoadFailure());
    if (intent.type === 'nextTheme')
      app.change({ theme: THEMES[THEMES.indexOf(app.settings.theme) + 1] ?? THEMES[0] });
  }

  protected override onEnter(route: Route): void {
    if (route.page === 'home' && route.isUnknown) this.app.notify(notice('shell', 'unknownPage'));
  }

  protected override onLeave(): void {
    this.unsubscribe?.();
    this.app.dismiss('unknownPage');
  }

  /** A first visit has nothing to continue, and does not load the code for it. */
  private readonly welcomeBack = (): void => {
    if (this.welcome) this.redraw();
    // If it cannot be fetched, each game is still one tap away.
    this.loading ??= import('./returning.ts')
      .then(async ({ loadWelcome }) => {
        this.welcome = await loadWelcome(this.app);
      })
      .then(this.redraw, this.redraw);
  };
}
