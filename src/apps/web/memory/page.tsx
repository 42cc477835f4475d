import './memory.css';
import type { VNode } from 'preact';
import type { App } from '../../../play/app.ts';
import { MemoryPresenter } from '../../../play/memory/presenter.ts';
import type { MemoryScreen } from '../../../play/memory/screen.ts';
import { MEMORY_TEXTS } from '../../../play/memory/texts.ts';
import { APP_TEXTS } from '../../../play/texts.ts';
import type { Page } from '../page.ts';
import { BackToPrevious, GameFrame } from '../ui/game-frame.tsx';
import { focusGrid } from '../ui/grid.tsx';
import { Loaded } from '../ui/loading.tsx';
import { Cards } from './cards.tsx';
import { LOAD_PICTURES } from './face.tsx';
import { Figures } from './figures.tsx';
import { Result } from './result.tsx';

const loadSheets = (): Promise<typeof import('./sheets.ts')> => import('./sheets.ts');

export function createPage(app: App): Page {
  const presenter = new MemoryPresenter(app);
  return {
    presenter,
    title: () => APP_TEXTS[app.language].memory,
    draw: () => <Memory presenter={presenter} />,
  };
}

function Memory({ presenter }: { presenter: MemoryPresenter }): VNode {
  const { app, round } = presenter;
  const texts = MEMORY_TEXTS[app.language];
  const screen = round.screen();
  const { title, subtitle, announcement, result } = screen;
  return (
    <GameFrame {...{ presenter, title, subtitle, announcement, loadSheets }}>
      <Loaded app={app} load={LOAD_PICTURES[screen.pictures ?? 'none']}>
        {(pictures) => (
          <div class="game memory">
            <div class="stage" inert={result !== null}>
              <Cards
                key={presenter.roundNumber}
                screen={screen}
                label={texts.cards}
                pictures={pictures}
                onTap={(index) => round.tap(index)}
              />
            </div>
            <div class="panel">
              {!result && <Figures figures={screen.figures} />}
              {!result && <Hint presenter={presenter} screen={screen} />}
            </div>
            {result && (
              <Result
                result={result}
                pictures={pictures}
                again={texts.playAgain}
                onAgain={() => presenter.restart()}
              />
            )}
          </div>
        )}
      </Loaded>
    </GameFrame>
  );
}

function Hint({ presenter, screen }: { presenter: MemoryPresenter; screen: MemoryScreen }): VNode {
  const turnBack = (): void => {
    presenter.round.turnBack();
    focusGrid();
  };
  const offersPrevious = presenter.offersPrevious && !screen.turnBack;
  return (
    <p class="hint">
      {offersPrevious ? <BackToPrevious presenter={presenter} /> : screen.hint}
      {screen.turnBack && (
        <button type="button" class="button primary" onClick={turnBack}>
          {screen.turnBack}
        </button>
      )}
    </p>
  );
}
