import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FileTools } from '../../../client/decks/editor/index.ts';
import type { DeckEntry, Folder } from '../../../client/decks/index.ts';
import { Buttons, ButtonView } from '../ui/button.tsx';
import type { Props } from './parts.tsx';

/** `selected` has the ids of the decks that are ticked. */
type ListProps<Screen> = Props<Screen> & { selected: readonly string[] };

export function Entries({ screen, send, selected }: ListProps<readonly DeckEntry[]>): VNode {
  return (
    <ul class="entries">
      {screen.map((entry) => (
        <Entry key={entry.id} screen={entry} {...{ send, selected }} />
      ))}
    </ul>
  );
}

export function FolderView(props: ListProps<Folder> & { isNewest: boolean }): VNode {
  const { screen, send, selected, isNewest } = props;
  const [startsOpen] = useState(isNewest);
  const decks = screen.decks.filter(({ undo }) => !undo);
  return (
    <div class="folder">
      <Tick label={screen.name} screen={decks} {...{ send, selected }} />
      <details open={startsOpen}>
        <summary>
          <b dir="auto">{screen.name}</b> <small>{screen.summary}</small>
        </summary>
        <Entries screen={screen.decks} {...{ send, selected }} />
      </details>
    </div>
  );
}

export function SelectionBar({ screen, send }: Props<NonNullable<FileTools['selection']>>): VNode {
  return (
    <section class="box selection" aria-label={screen.summary}>
      <header>
        <b role="status">{screen.summary}</b>
        <ButtonView isBare button={screen.clear} send={send} />
      </header>
      <div class="actions">
        <Buttons buttons={screen.buttons} send={send} />
      </div>
    </section>
  );
}

function Tick(props: ListProps<readonly DeckEntry[]> & { label: string }): VNode {
  const { screen, send, selected, label } = props;
  const ids = screen.map(({ id }) => id);
  return (
    <label class="check tick">
      <input
        type="checkbox"
        aria-label={label}
        checked={ids.length > 0 && ids.every((id) => selected.includes(id))}
        onChange={() => send({ type: 'select', ids })}
      />
    </label>
  );
}

function Entry({ screen, send, selected }: ListProps<DeckEntry>): VNode {
  const isDeleted = screen.undo !== null;
  const entry = useRef<HTMLLIElement>(null);
  const wasDeleted = useRef(isDeleted);
  // The button that was pressed is gone, so the focus goes to the entry's last one.
  useLayoutEffect(() => {
    if (isDeleted !== wasDeleted.current)
      entry.current
        ?.querySelector<HTMLElement>(':scope > .button:last-child')
        ?.focus({ preventScroll: true });
    wasDeleted.current = isDeleted;
  }, [isDeleted]);
  return (
    <li ref={entry} class={`box entry ${isDeleted ? 'deleted' : ''}`}>
      <Tick label={screen.title} screen={[screen]} {...{ send, selected }} />
      <div>
        <h2>{screen.title}</h2>
        <small aria-live="polite">{screen.summary}</small>
      </div>
      <ButtonView isBare button={screen.remove} send={send} />
      <ButtonView isBare button={screen.edit} send={send} />
      <ButtonView isBare button={screen.share} send={send} />
      <nav class="actions" aria-label={screen.title}>
        <Buttons buttons={screen.uses} send={send} />
      </nav>
      <ButtonView button={screen.play} send={send} />
      <ButtonView class="undo" button={screen.undo} send={send} />
    </li>
  );
}
