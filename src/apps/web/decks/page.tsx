import './decks.css';
import type { VNode } from 'preact';
import { DECK_TEXTS } from '../../../client/decks/texts.ts';
import type { App } from '../../../client/shell/app.ts';
import { APP_TEXTS } from '../../../client/shell/texts.ts';
import { memoryPresenter } from '../memory/page.tsx';
import type { Page } from '../page.ts';
import { dropZone } from '../ui/file-button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Notices } from '../ui/notices.tsx';
import { Editor, EditorTools } from './editor.tsx';
import { openOwnDecks } from './own-decks.ts';
import { Shelf } from './shelf.tsx';
import { EDITOR_TEXTS } from './texts.ts';
import { Workshop } from './workshop.ts';

export async function createPage(app: App, redraw: () => void): Promise<Page> {
  const workshop = new Workshop(await openOwnDecks(memoryPresenter(app)), redraw);
  return {
    arrive: (query) => workshop.arrive(query),
    title: () => DECK_TEXTS[app.language].title,
    draw: () => <Decks workshop={workshop} />,
  };
}

function Decks({ workshop }: { workshop: Workshop }): VNode {
  const { app, editing } = workshop;
  const { title } = DECK_TEXTS[app.language];
  const up = editing ? title : APP_TEXTS[app.language].home;
  return (
    <>
      <header class="bar">
        <a class="button" href={editing ? '#/decks' : '#/'} title={up} aria-label={up}>
          <Icon name="back" />
        </a>
        <hgroup>
          <h1>{editing ? EDITOR_TEXTS[app.language].editor : title}</h1>
        </hgroup>
        {editing && <EditorTools workshop={workshop} {...editing} />}
      </header>
      <main {...dropZone((files) => workshop.take(files))}>
        <Notices app={app} />
        <div class="decks" key={editing?.id}>
          {editing ? <Editor workshop={workshop} {...editing} /> : <Shelf workshop={workshop} />}
        </div>
      </main>
    </>
  );
}
