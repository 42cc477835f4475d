import { LANGUAGE_CODES, LANGUAGES, type Language } from '../../locales/languages.ts';
import type { App } from '../shell/app.ts';
import { BasePage, type PageContent } from '../shell/base-page.ts';
import { button, link } from '../shell/button.ts';
import type { IconName } from '../shell/icons.ts';
import { notice } from '../shell/notices.ts';
import type { Button, NavigateIntent, Page, PageScreen, ShellIntent } from '../shell/page.ts';
import { GAMES, type GameName, type Route } from '../shell/route.ts';
import { THEMES } from '../shell/settings.ts';

export type HomeIntent =
  | ShellIntent
  | { readonly type: 'setLanguage'; readonly language: Language }
  | { readonly type: 'nextTheme' };

interface Entry extends Button<NavigateIntent> {
  readonly blurb: string;
}

export interface HomeScreen extends PageScreen<HomeIntent> {
  readonly games: readonly Entry[];
  readonly shortcuts: readonly Entry[];
  /** A button for each language, named in that language. */
  readonly languages: readonly (Button<HomeIntent> & { readonly tag: string })[];
  readonly languagesLabel: string;
  readonly theme: Button<HomeIntent>;
  readonly credits: string;
}

interface HomeOptions {
  /** The game that most of this front end's users come for. */
  readonly firstGame: GameName;
  readonly hasPhotos: boolean;
}

const SHORTCUTS = [
  ['online', 'friend', { page: 'online' }],
  ['gentle', 'heart', { page: 'memory', query: { gentle: '3', resume: '1' } }],
  ['computer', 'computer', { page: 'gomoku', query: { computer: 'white', resume: '1' } }],
  ['decks', 'edit', { page: 'decks' }],
] as const satisfies readonly (readonly [string, IconName, Route])[];

export async function createHomePage(
  app: App,
  options: HomeOptions,
): Promise<Page<HomeScreen, HomeIntent>> {
  await app.loadTexts('home');
  return new HomePage(app, options);
}

class HomePage extends BasePage<HomeScreen, HomeIntent> {
  constructor(
    app: App,
    private readonly options: HomeOptions,
  ) {
    super(app);
  }

  override send(intent: HomeIntent): void {
    // In WeChat this page stays open under the next one, and so is never left.
    if (intent.type === 'navigate') this.onLeave();
    super.send(intent);
  }

  protected content(): PageContent<HomeScreen> {
    const { config, settings, language: current } = this.app;
    const { firstGame, hasPhotos } = this.options;
    const texts = this.app.texts.home;
    return {
      title: config.title ?? 'Pairfive',
      tabTitle: '',
      subtitle: texts.tagline,
      sound: this.soundButton(),
      share: { title: texts.tagline, route: { page: 'home' } },
      games: [firstGame, ...GAMES.filter((game) => game !== firstGame)].map((page) => ({
        ...link(texts.games[page].name, { page }),
        blurb: texts.games[page].blurb,
      })),
      shortcuts: SHORTCUTS.map(([name, icon, route]) => ({
        ...link(texts.shortcuts[name].name, route, { icon }),
        blurb:
          name === 'decks' && !hasPhotos ? texts.decksWithoutPhotos : texts.shortcuts[name].blurb,
      })),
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
    this.app.dismiss('unknownPage');
  }
}
