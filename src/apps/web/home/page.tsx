import './home.css';
import type { VNode } from 'preact';
import { createHomePage, type HomeIntent, type HomeScreen } from '../../../client/home/index.ts';
import { type App, GAMES } from '../../../client/shell/index.ts';
import { at } from '../../../core/list.ts';
import { hashOf } from '../address.ts';
import { Buttons, ButtonView } from '../ui/button.tsx';
import { Notices } from '../ui/frame.tsx';
import { svgUrl } from '../ui/icon.tsx';
import { type View, type ViewProps, viewOf } from '../view.tsx';

const TILES = import.meta.glob<string>('../*/tile.svg', {
  eager: true,
  query: '?raw',
  import: 'default',
});

export async function openView(app: App): Promise<View> {
  return viewOf(await createHomePage(app, GAMES), Home);
}

function Home({ screen, send }: ViewProps<HomeScreen, HomeIntent>): VNode {
  return (
    <>
      <header class="bar">
        <select
          class="button languages"
          aria-label={screen.languagesLabel}
          onChange={(event) => send(at(screen.languages, event.currentTarget.selectedIndex).intent)}
        >
          {screen.languages.map(({ tag, label, pressed }) => (
            <option key={tag} lang={tag} selected={pressed}>
              {label}
            </option>
          ))}
        </select>
        <ButtonView isBare button={screen.theme} send={send} />
        <ButtonView isBare button={screen.sound} send={send} />
      </header>
      <main class="home">
        <Notices screen={screen.notices} send={send} />
        <hgroup>
          <h1>{screen.title}</h1>
          <p>{screen.subtitle}</p>
        </hgroup>
        {screen.sections.map(({ game: { label, intent }, blurb, suggestion, links }) => (
          <section key={label}>
            <img src={svgUrl(TILES[`../${intent.route.page}/tile.svg`] ?? '')} alt="" />
            <h2>
              <a href={hashOf(intent.route)}>{label}</a>
            </h2>
            {suggestion ? (
              <a href={hashOf(suggestion.intent.route)}>
                <b>{suggestion.label}</b> {suggestion.summary}
              </a>
            ) : (
              <p>{blurb}</p>
            )}
            <div>
              <Buttons buttons={links} send={send} />
            </div>
          </section>
        ))}
        <nav>
          <Buttons buttons={screen.links} send={send} />
        </nav>
        <small>{screen.credits}</small>
      </main>
    </>
  );
}
