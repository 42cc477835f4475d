import type { ComponentChildren, VNode } from 'preact';
import type { GomokuResult } from '../../../client/board/board-screen.ts';
import type { GomokuScreen } from '../../../client/gomoku/screen.ts';
import { GOMOKU_TEXTS } from '../../../client/gomoku/texts.ts';
import type { App } from '../../../client/shell/app.ts';
import { focusGrid } from '../ui/grid.tsx';
import { Icon } from '../ui/icon.tsx';
import { ResultDialog } from '../ui/result-dialog.tsx';

interface TurnProps {
  screen: Pick<GomokuScreen, 'turn' | 'toMove' | 'answers'>;
  round: { answer(move: string): void };
  hint: ComponentChildren;
}

export function Turn({ screen: { turn, toMove, answers }, round, hint }: TurnProps): VNode {
  const answer = (move: string): void => {
    round.answer(move);
    focusGrid();
  };
  return (
    <>
      <h2 data-colour={answers.length > 0 ? undefined : toMove}>{turn}</h2>
      {answers.length > 0 ? (
        <div class="answers">
          {answers.map(({ move, label }) => (
            <button key={move} type="button" class="button primary" onClick={() => answer(move)}>
              {label}
            </button>
          ))}
        </div>
      ) : (
        <p class="hint">{hint}</p>
      )}
    </>
  );
}

export function Outcome(props: {
  result: GomokuResult;
  note?: string;
  children: ComponentChildren;
}): VNode {
  const { title, winner, detail } = props.result;
  return (
    <ResultDialog title={title}>
      <div>
        <h2 data-colour={winner}>{title}</h2>
        <p>
          {detail} {props.note}
        </p>
      </div>
      {props.children}
    </ResultDialog>
  );
}

export function ReviewLink({ app, query }: { app: App; query: string }): VNode {
  return (
    <a class="button" href={`#/study?${query}`}>
      <Icon name="review" />
      {GOMOKU_TEXTS[app.language].review}
    </a>
  );
}
