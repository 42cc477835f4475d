import type { VNode } from 'preact';
import type { NotesModel, StudyPageIntent } from '../../../client/study/index.ts';
import { GrowingText } from '../ui/growing-text.tsx';
import type { ViewProps } from '../view.tsx';

interface NotesProps extends ViewProps<NotesModel, StudyPageIntent> {
  comment: string;
}

export function Notes({ screen, comment, send }: NotesProps): VNode {
  const { commentLabel, commentHint, otherComments, otherPaths } = screen;
  return (
    <>
      <GrowingText
        class="comment"
        aria-label={commentLabel}
        placeholder={commentLabel}
        value={comment}
        onInput={({ currentTarget }) => send({ type: 'comment', text: currentTarget.value })}
      />
      {commentHint && <small>{commentHint}</small>}
      {otherComments.map(({ text, hint, path }, place) => (
        <blockquote key={place} class="rows">
          <p dir="auto">{text}</p>
          <small>{hint}</small>
          <button type="button" onClick={() => send(path.intent)}>
            <small>{path.label}</small>
          </button>
        </blockquote>
      ))}
      {otherPaths && (
        <details>
          <summary>{otherPaths.label}</summary>
          <ul class="rows">
            {otherPaths.paths.map(({ label, intent }, place) => (
              <li key={place}>
                <button type="button" onClick={() => send(intent)}>
                  {label}
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
