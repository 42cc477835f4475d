import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { EditorModel, SearchModel, StudyPageIntent } from '../../../client/study/index.ts';
import { Buttons } from '../ui/button.tsx';
import { Fields } from '../ui/form.tsx';
import type { ViewProps } from '../view.tsx';
import { Explorer } from './explorer/view.tsx';
import { Rows } from './rows.tsx';

type Props = ViewProps<EditorModel, StudyPageIntent>;

/** The tabs, and the panel that is open. */
export function Panels({ screen, send }: Props): VNode {
  const { tabs, rows, edits, search, explorer } = screen;
  const bar = useRef<HTMLDivElement>(null);
  const open = tabs.findIndex(({ pressed }) => pressed);
  useLayoutEffect(() => {
    // A panel that the user has just opened may lie below the fold.
    if (open >= 0 && bar.current?.matches(':focus-within, :hover')) bar.current.scrollIntoView();
  }, [open]);
  return (
    <>
      <div ref={bar} class="tabs">
        <Buttons buttons={tabs} send={send} />
      </div>
      {edits.length > 0 && (
        <div class="actions edits">
          <Buttons buttons={edits} send={send} />
        </div>
      )}
      {rows.map((row) => (
        <Fields key={row[0]?.label} screen={row} send={send} />
      ))}
      {search && <Found screen={search} send={send} />}
      {explorer && <Explorer screen={explorer} send={send} />}
    </>
  );
}

export function FileControls({ screen, send }: Props): VNode {
  return (
    <>
      <div class="actions">
        <Buttons buttons={screen.fileButtons} send={send} />
      </div>
      <Fields screen={screen.fileFields} send={send} />
    </>
  );
}

function Found({ screen, send }: ViewProps<SearchModel, StudyPageIntent>): VNode {
  const rows = screen.found.map(({ label, excerpt, intent }) => ({
    label: excerpt,
    details: label,
    intent,
  }));
  return (
    <>
      <small role="status">{screen.summary}</small>
      <Rows rows={rows} send={send} />
    </>
  );
}
