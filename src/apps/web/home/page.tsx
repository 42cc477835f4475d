import './home.css';
import type { VNode } from 'preact';
import type { App } from '../../../client/shell/app.ts';
import type { IconName } from '../../../client/shell/icons.ts';
import { THEMES } from '../../../client/shell/settings.ts';
import { APP_TEXTS } from '../../../client/shell/texts.ts';
import type { PageModule } from '../page.ts';
import { Icon, IconButton } from '../ui/icon.tsx';
import { Notices } from '../ui/notices.tsx';
import { SoundButton } from '../ui/sound-button.tsx';
import gomokuArt from './gomoku.svg';
import memoryArt from './memory.svg';

export const home: PageModule = {
  createPage: (app) => ({ title: () => '', draw: () => <Home app={app} /> }),
};

function Home({ app }: { app: App }): VNode {
  const texts = APP_TEXTS[app.language];
  const { theme } = app.settings;
  const otherLanguage = app.language === 'en' ? 'zh' : 'en';
  const nextTheme = THEMES[THEMES.indexOf(theme) + 1] ?? THEMES[0];
  return (
    <>
      <header class="home-bar">
        <button
          type="button"
          class="button"
          lang={otherLanguage}
          onClick={() => app.change({ language: otherLanguage })}
        >
          {texts.otherLanguage}
        </button>
        <IconButton
          icon={theme}
          label={texts.themes[theme]}
          onClick={() => app.change({ theme: nextTheme })}
        />
        <SoundButton app={app} />
      </header>
      <main class="home">
        <Notices app={app} />
        <hgroup>
          <h1>{app.config.title ?? 'Pairfive'}</h1>
          <p>{texts.tagline}</p>
        </hgroup>
        <nav>
          <Tile href="#/memory" art={memoryArt} name={texts.memory} blurb={texts.memoryBlurb} />
          <Tile href="#/gomoku" art={gomokuArt} name={texts.gomoku} blurb={texts.gomokuBlurb} />
          <Shortcut href="#/online" icon="friend" name={texts.online} blurb={texts.onlineBlurb} />
          <Shortcut
            href="#/memory?gentle=3"
            icon="heart"
            name={texts.gentle}
            blurb={texts.gentleBlurb}
          />
          <Shortcut
            href="#/gomoku?computer=white"
            icon="computer"
            name={texts.computer}
            blurb={texts.computerBlurb}
          />
          <Shortcut href="#/decks" icon="edit" name={texts.decks} blurb={texts.decksBlurb} />
        </nav>
        <small>{texts.credits}</small>
      </main>
    </>
  );
}

function Tile(props: { href: string; art: string; name: string; blurb: string }): VNode {
  return (
    <a class="tile" href={props.href}>
      <img src={props.art} alt="" />
      <div>
        <h2>{props.name}</h2>
        <p>{props.blurb}</p>
      </div>
    </a>
  );
}

function Shortcut(props: { href: string; icon: IconName; name: string; blurb: string }): VNode {
  return (
    <a class="shortcut" href={props.href}>
      <Icon name={props.icon} />
      <p>
        <b>{props.name}</b> {props.blurb}
      </p>
    </a>
  );
}
