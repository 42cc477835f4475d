import '../ui/form.css';
import '../ui/workspace.css';
import './quiz.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Question, QuizIntent, QuizResult, QuizScreen } from '../../../client/quiz/index.ts';
import type { AnyIntent } from '../../../client/shell/index.ts';
import type { Art } from '../memory/art.tsx';
import { CardGame } from '../memory/card-game.tsx';
import { ResultPairs } from '../memory/result.tsx';
import { Buttons } from '../ui/button.tsx';
import { ResultDialog } from '../ui/result-dialog.tsx';
import type { ViewProps } from '../view.tsx';

type Props<Screen, Intent = never> = ViewProps<Screen, Intent | QuizIntent> & { art: Art };

export function QuizView<Intent extends AnyIntent>(
  props: Props<QuizScreen<Intent>, Intent>,
): VNode | null {
  const {
    screen: { question, result, game },
    send,
    art,
  } = props;
  if (question) return <QuestionView screen={question} {...{ send, art }} />;
  if (result) return <Result screen={result} {...{ send, art }} />;
  return game && <CardGame screen={game} {...{ send, art }} />;
}

function QuestionView({ screen, send, art }: Props<Question>): VNode {
  const { key, progress, instruction, prompt, sounds, columns, entry, feedback, buttons } = screen;
  const root = useRef<HTMLDivElement>(null);
  // The field keeps the focus, and with it a phone's keyboard. Without one, what had it may be gone.
  useLayoutEffect(() => {
    const wanted = root.current?.querySelector<HTMLElement>('input, .primary') ?? root.current;
    wanted?.focus({ preventScroll: true });
  }, [key, feedback?.answer === null]);
  return (
    <div ref={root} class="quiz" tabIndex={-1}>
      <progress value={progress.done} max={progress.total} aria-label={progress.label} />
      <p class="instruction">{instruction}</p>
      {(prompt || sounds.length > 0) && (
        <div class="asked">
          {prompt && (
            <div role="img" aria-label={prompt.name}>
              {art(prompt, 1)}
            </div>
          )}
          <div>
            <Buttons buttons={sounds} send={send} />
          </div>
        </div>
      )}
      {columns.length > 0 && (
        <div key={key} class={`tiles ${columns.length > 1 ? 'board-of-tiles' : ''}`}>
          {columns.map((tiles, column) => (
            <div key={column}>
              {tiles.map(({ label, face, pressed, isMatched, intent }, place) => (
                <button
                  key={place}
                  type="button"
                  aria-label={label}
                  aria-pressed={pressed}
                  aria-disabled={isMatched}
                  onClick={() => send(intent)}
                >
                  {art(face, 1)}
                </button>
              ))}
            </div>
          ))}
        </div>
      )}
      {entry && <Entry screen={entry} send={send} />}
      <div class="feedback" data-verdict={feedback?.verdict}>
        <p dir="auto">{feedback?.text}</p>
        {feedback?.answer && art(feedback.answer, 1)}
        {feedback?.note && <small dir="auto">{feedback.note}</small>}
      </div>
      <div class="actions">
        <Buttons buttons={buttons} send={send} />
      </div>
    </div>
  );
}

/** The browser's help with spelling is off, because it would give the answer. */
function Entry({ screen, send }: ViewProps<NonNullable<Question['entry']>, QuizIntent>): VNode {
  const { label, typed, language, maxLength, intent, submit } = screen;
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    send(submit.intent);
  };
  return (
    <form onSubmit={onSubmit}>
      <label class="field">
        <span>{label}</span>
        <input
          {...{ maxLength, autoComplete: 'off', autoCorrect: 'off', autoCapitalize: 'off' }}
          spellcheck={false}
          dir="auto"
          lang={language}
          value={typed}
          onInput={({ currentTarget }) => send({ ...intent, value: currentTarget.value })}
        />
      </label>
    </form>
  );
}

function Result<Intent extends AnyIntent>({
  screen,
  send,
  art,
}: Props<QuizResult<Intent>, Intent>): VNode {
  const { title, score, buttons, groups } = screen;
  return (
    <div class="game memory quiz-result">
      <ResultDialog title={title}>
        <h2>{title}</h2>
        <p class="score">{score}</p>
        <div class="actions">
          <Buttons buttons={buttons} send={send} />
        </div>
        <ResultPairs result={{ groups, credits: [] }} art={art} />
      </ResultDialog>
    </div>
  );
}
