import './gomoku.css';
import type { VNode } from 'preact';
import type { App } from '../../../play/app.ts';
import { GomokuPresenter } from '../../../play/gomoku/presenter.ts';
import { GOMOKU_TEXTS } from '../../../play/gomoku/texts.ts';
import { APP_TEXTS } from '../../../play/texts.ts';
import type { Page } from '../page.ts';
import { thinker } from '../thinker.ts';
import { BackToPrevious, GameFrame } from '../ui/game-frame.tsx';
import { IconButton } from '../ui/icon.tsx';
import { ResultDialog } from '../ui/result-dialog.tsx';
import { Board } from './board.tsx';
import { ShareButton } from './share.tsx';

const loadSheets = (): Promise<typeof import('./sheets.ts')> => import('./sheets.ts');

export function createPage(app: App): Page {
  const presenter = new GomokuPresenter(app, thinker);
  return {
    presenter,
    title: () => APP_TEXTS[app.language].gomoku,
    draw: () => <Gomoku presenter={presenter} />,
  };
}

function Gomoku({ presenter }: { presenter: GomokuPresenter }): VNode {
  const { app, round } = presenter;
  const texts = GOMOKU_TEXTS[app.language];
  const screen = round.screen();
  const { result } = screen;
  return (
    <GameFrame
      presenter={presenter}
      title={APP_TEXTS[app.language].gomoku}
      subtitle={screen.subtitle}
      announcement={screen.announcement}
      loadSheets={loadSheets}
    >
      <div class="game gomoku" data-to-move={result || screen.stop ? undefined : screen.toMove}>
        <div class="stage">
          <Board
            key={screen.board.size}
            board={screen.board}
            label={texts.board}
            onTap={(point, by) => round.tap(point, by)}
          />
        </div>
        <div class="panel">
          <div class="state">
            {result ? (
              <ResultDialog title={result.title}>
                <div>
                  <h2 data-colour={result.winner}>{result.title}</h2>
                  <p>{result.detail}</p>
                </div>
                <button type="button" class="button primary" onClick={() => presenter.restart()}>
                  {texts.anotherRound}
                </button>
              </ResultDialog>
            ) : (
              <>
                <h2 data-colour={screen.toMove}>{screen.turn}</h2>
                <p class="hint">
                  {screen.hint ||
                    (presenter.offersPrevious && <BackToPrevious presenter={presenter} />)}
                  {screen.stop && (
                    <button type="button" class="button link" onClick={() => round.stop()}>
                      {screen.stop}
                    </button>
                  )}
                </p>
              </>
            )}
          </div>
          <div class="tools">
            {screen.actions.map(({ name, label, enabled }) => (
              <IconButton
                key={name}
                captioned
                icon={name}
                label={label}
                enabled={enabled}
                onClick={() => round[name]()}
              />
            ))}
            <ShareButton app={app} query={round.link()} />
          </div>
        </div>
      </div>
    </GameFrame>
  );
}
