import './decks.css';
import type { VNode } from 'preact';
import { loadDeckEditor } from '../../../client/decks/editor/index.ts';
import { createDecksPage, type DecksScreen } from '../../../client/decks/index.ts';
import type { App } from '../../../client/shell/index.ts';
import { dropZone } from '../ui/file-button.tsx';
import { FormView } from '../ui/form.tsx';
import { Frame } from '../ui/frame.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { type View, viewOf } from '../view.tsx';
import { Cropper } from './cropper.tsx';
import { DeckListView } from './deck-list.tsx';
import { editorDevice } from './device.ts';
import { Editor } from './editor.tsx';
import { Files } from './files.ts';
import { keepPicturesOffline, openOwnDecks } from './own-decks.ts';
import type { MediaProps } from './parts.tsx';
import { Pictures, Recorder, ShareDeck, Topics } from './sheets.tsx';
import { SideMedia } from './side-media.tsx';

export async function openView(app: App): Promise<View> {
  const { keptDecks, memory } = await openOwnDecks(app);
  const files = new Files(app);
  if (!ONE_FILE) keepPicturesOffline(keptDecks);
  const createEditor = await loadDeckEditor(app, editorDevice(app, files));
  const page = await createDecksPage(app, { keptDecks, memory, createEditor });
  return viewOf(page, (props) => <Decks {...props} files={files} />);
}

function Decks({ screen, send, files }: MediaProps<DecksScreen>): VNode {
  const { list, draft, sheet } = screen;
  const content = sheet?.content;
  return (
    <div class="drop-zone" {...dropZone((dropped) => send({ type: 'addFiles', files: dropped }))}>
      <Frame {...{ screen, send }}>
        <div class="decks" key={draft?.id}>
          {list && <DeckListView screen={list} send={send} />}
          {draft && <Editor screen={draft} {...{ send, files }} />}
          {sheet && (
            <Sheet screen={sheet} send={send}>
              {content?.kind === 'share' && <ShareDeck screen={content} send={send} />}
              {content?.kind === 'pictures' && <Pictures screen={content} send={send} />}
              {content?.kind === 'topics' && <Topics screen={content} send={send} />}
              {content?.kind === 'record' && <Recorder screen={content} {...{ send, files }} />}
              {content?.kind === 'form' && <FormView screen={content.form} send={send} />}
              {content?.kind === 'side' && <SideMedia screen={content} {...{ send, files }} />}
              {content?.kind === 'crop' && <Cropper screen={content} {...{ send, files }} />}
            </Sheet>
          )}
        </div>
      </Frame>
    </div>
  );
}
