import type { VNode } from 'preact';
import { GOMOKU_TEXTS } from '../../../client/gomoku/texts.ts';
import { PuzzleOptionsForm, PuzzlePresenter } from '../../../client/puzzles/page.ts';
import { PUZZLE_HELP, PUZZLE_TEXTS } from '../../../client/puzzles/texts.ts';
import type { App } from '../../../client/shell/app.ts';
import { Table } from '../gomoku/table.tsx';
import type { Page } from '../page.ts';
import { thinker } from '../thinker.ts';
import { GameFrame } from '../ui/game-frame.tsx';
import { Options } from '../ui/options.tsx';

const SHEETS = Promise.resolve({ Options, Form: PuzzleOptionsForm, HELP: PUZZLE_HELP });
const loadSheets = (): typeof SHEETS => SHEETS;

export function createPage(app: App): Page {
  const presenter = new PuzzlePresenter(app, thinker);
  return {
    presenter,
    title: () => GOMOKU_TEXTS[app.language].puzzles,
    draw: () => <Puzzles presenter={presenter} />,
  };
}

function Puzzles({ presenter }: { presenter: PuzzlePresenter }): VNode {
  const { app, round } = presenter;
  const texts = PUZZLE_TEXTS[app.language];
  const screen = round.screen();
  const { subtitle, announcement } = screen;
  const isSolved = round.progress === 'over';
  const state = (
    <>
      <h2 data-colour={screen.toMove}>{screen.turn}</h2>
      <p class="hint">
        {screen.hint}
        {isSolved && (
          <button type="button" class="button primary" onClick={() => round.next()}>
            {texts.nextPuzzle}
          </button>
        )}
      </p>
    </>
  );
  return (
    <GameFrame
      {...{ presenter, subtitle, announcement, loadSheets }}
      title={GOMOKU_TEXTS[app.language].puzzles}
      restartLabel={texts.tryAgain}
    >
      <Table {...{ app, screen, round, state }} isClosed={isSolved} />
    </GameFrame>
  );
}
