import './home.css';
import type { VNode } from 'preact';
import { createHomePage, type HomeIntent, type HomeScreen } from '../../../client/home/index.ts';
import type { App } from '../../../client/shell/index.ts';
import { hashOf } from '../address.ts';
import { ButtonView } from '../ui/button.tsx';
import { Notices } from '../ui/frame.tsx';
import { Icon, svgUrl } from '../ui/icon.tsx';
import { type View, type ViewProps, viewOf } from '../view.tsx';

const TILES = import.meta.glob<string>('../*/tile.svg', {
  eager: true,
  query: '?raw',
  import: 'default',
});

export async function openView(app: App): Promise<View> {
  return viewOf(await createHomePage(app, { firstGame: 'memory', hasPhotos: true }), Home);
}

function Home({ screen, send }: ViewProps<HomeScreen, HomeIntent>): VNode {
  return (
    <>
      <header class="home-bar">
        <fieldset class="languages" aria-label={screen.languagesLabel}>
          {screen.languages.map((language) => (
            <span key={language.tag} lang={language.tag}>
              <ButtonView button={language} send={send} />
            </span>
          ))}
        </fieldset>
        <ButtonView isBare button={screen.theme} send={send} />
        <ButtonView isBare button={screen.sound} send={send} />
      </header>
      <main class="home">
        <Notices screen={screen.notices} send={send} />
        <hgroup>
          <h1>{screen.title}</h1>
          <p>{screen.subtitle}</p>
        </hgroup>
        <nav>
          <div class="tiles">
            {screen.games.map(({ label, blurb, intent: { route } }) => (
              <a key={route.page} class="tile" href={hashOf(route)}>
                <img src={svgUrl(TILES[`../${route.page}/tile.svg`] ?? '')} alt="" />
                <div>
                  <h2>{label}</h2>
                  <p>{blurb}</p>
                </div>
              </a>
            ))}
          </div>
          {screen.shortcuts.map(({ label, blurb, icon, intent }) => (
            <a key={icon} class="shortcut" href={hashOf(intent.route)}>
              {icon && <Icon name={icon} />}
              <p>
                <b>{label}</b> {blurb}
              </p>
            </a>
          ))}
        </nav>
        <small>{screen.credits}</small>
      </main>
    </>
  );
}
