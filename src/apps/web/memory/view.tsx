import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { MemoryPresenter } from '../../../client/memory/autosave.ts';
import type { MemoryScreen } from '../../../client/memory/screen.ts';
import { MEMORY_TEXTS } from '../../../client/memory/texts.ts';
import { BackToPrevious, GameFrame } from '../ui/game-frame.tsx';
import { focusGrid } from '../ui/grid.tsx';
import { Loaded } from '../ui/loading.tsx';
import { type Art, loadBuiltInArt } from './art.tsx';
import { CardTable } from './table.tsx';

interface MemoryProps {
  presenter: MemoryPresenter;
  /** Also connects the presenter to the user's decks. */
  loadOwnArt(): Promise<Art>;
}

export function Memory({ presenter, loadOwnArt }: MemoryProps): VNode {
  const { app, round } = presenter;
  const screen = round.screen();
  const { title, subtitle, announcement } = screen;
  const { deck } = round.options;
  const loadArt = useCallback(
    () => (typeof deck === 'string' ? loadBuiltInArt(screen.pictures) : loadOwnArt()),
    [deck],
  );
  // The options list the user's decks, but open without them too.
  const loadSheets = useCallback(
    async () => (await Promise.all([import('./sheets.ts'), loadOwnArt().catch(() => null)]))[0],
    [],
  );
  return (
    <GameFrame {...{ presenter, title, subtitle, announcement, loadSheets }}>
      <Loaded app={app} load={loadArt}>
        {(art) => (
          <CardTable
            key={presenter.roundNumber}
            {...{ app, screen, art, round }}
            hint={<Hint presenter={presenter} screen={screen} />}
            again={
              <button type="button" class="button primary" onClick={() => presenter.restart()}>
                {MEMORY_TEXTS[app.language].playAgain}
              </button>
            }
          />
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
    <>
      {offersPrevious ? <BackToPrevious presenter={presenter} /> : screen.hint}
      {screen.turnBack && (
        <button type="button" class="button primary" onClick={turnBack}>
          {screen.turnBack}
        </button>
      )}
    </>
  );
}
