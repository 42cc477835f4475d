import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Draft } from '../../../client/decks/draft.ts';
import { DECK_TEXTS } from '../../../client/decks/texts.ts';
import { MAX_TITLE_LENGTH } from '../../../formats/decks/limits.ts';
import { FileButton } from '../ui/file-button.tsx';
import { IconButton } from '../ui/icon.tsx';
import { PairRow } from './pair-row.tsx';
import { ShareButton } from './share.tsx';
import { SideStyle } from './side-style.tsx';
import { EDITOR_TEXTS } from './texts.ts';
import type { Workshop } from './workshop.ts';

/** Only a page of pairs is drawn, so that typing costs the same in any deck. */
const PAGE = 25;

interface EditorProps {
  workshop: Workshop;
  id: string;
  draft: Draft;
}

export function EditorTools({ workshop, id, draft }: EditorProps): VNode {
  const texts = DECK_TEXTS[workshop.app.language];
  const play = (): void => {
    const kept = workshop.own.library.find(id);
    if (kept) workshop.play(kept);
  };
  return (
    <>
      <IconButton
        captioned
        icon="undo"
        label={texts.undo}
        enabled={draft.canUndo}
        onClick={() => draft.undo()}
      />
      <ShareButton workshop={workshop} deck={draft.deck} />
      <button type="button" class="button primary" onClick={play}>
        {texts.play}
      </button>
    </>
  );
}

export function Editor({ workshop, draft }: EditorProps): VNode {
  const { language } = workshop.app;
  const texts = EDITOR_TEXTS[language];
  const { title, pairs, credits } = draft.deck;
  const { progress } = workshop;
  const [page, setPage] = useState(0);
  const first = PAGE * Math.max(0, Math.min(page, Math.ceil(pairs.length / PAGE) - 1));
  const shown = pairs.slice(first, first + PAGE);
  const addPair = (): void => {
    if (!workshop.hasRoomFor(1)) return;
    draft.addBlank();
    setPage(Math.floor(pairs.length / PAGE));
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>('.pair:last-child textarea')?.focus(),
    );
  };
  return (
    <>
      <section class="box">
        <label class="field">
          <span>{texts.deckTitle}</span>
          <input
            dir="auto"
            maxLength={MAX_TITLE_LENGTH}
            value={title}
            onInput={({ currentTarget }) => draft.setTitle(currentTarget.value)}
          />
        </label>
        <div class="styles">
          <SideStyle language={language} draft={draft} side="a" />
          <SideStyle language={language} draft={draft} side="b" />
        </div>
      </section>
      {progress && (
        <label class="field">
          <span>{texts.adding(progress.done + 1, progress.total)}</span>
          <progress value={progress.done} max={progress.total} />
        </label>
      )}
      {pairs.length > PAGE && (
        <nav class="pager">
          <IconButton
            icon="back"
            label={texts.earlier}
            enabled={first > 0}
            onClick={() => setPage(first / PAGE - 1)}
          />
          <span role="status">{texts.shown(first + 1, first + shown.length, pairs.length)}</span>
          <IconButton
            icon="next"
            label={texts.later}
            enabled={first + PAGE < pairs.length}
            onClick={() => setPage(first / PAGE + 1)}
          />
        </nav>
      )}
      <ul>
        {shown.map((pair, n) => (
          <PairRow
            key={first + n}
            workshop={workshop}
            draft={draft}
            pair={pair}
            place={first + n}
          />
        ))}
      </ul>
      <div class="actions">
        <IconButton captioned icon="add" label={texts.addPair} onClick={addPair} />
        <FileButton
          icon="picture"
          label={texts.addPhotos}
          accept="image/*"
          multiple
          onFiles={(files) => workshop.take(files)}
        />
        <IconButton captioned icon="swap" label={texts.swapAll} onClick={() => draft.swapAll()} />
      </div>
      {credits.length > 0 && (
        <small>
          {texts.credits}: {credits.join('; ')}
        </small>
      )}
    </>
  );
}
