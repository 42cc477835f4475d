import type { VNode } from 'preact';
import { GomokuPresenter } from '../../../client/gomoku/page.ts';
import type { GomokuScreen } from '../../../client/gomoku/screen.ts';
import { GOMOKU_TEXTS } from '../../../client/gomoku/texts.ts';
import type { App } from '../../../client/shell/app.ts';
import { APP_TEXTS } from '../../../client/shell/texts.ts';
import type { Page } from '../page.ts';
import { thinker } from '../thinker.ts';
import { BackToPrevious, GameFrame } from '../ui/game-frame.tsx';
import { ShareButton } from './share.tsx';
import { Outcome, ReviewLink, Turn } from './state.tsx';
import { Table } from './table.tsx';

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
  const screen = round.screen();
  const { subtitle, announcement, result } = screen;
  return (
    <GameFrame
      {...{ presenter, subtitle, announcement, loadSheets }}
      title={APP_TEXTS[app.language].gomoku}
    >
      <Table
        {...{ app, screen, round }}
        isClosed={Boolean(result || screen.stop || screen.answers.length)}
        state={<State presenter={presenter} screen={screen} />}
        moreTools={
          <>
            {result && <ReviewLink app={app} query={round.reviewLink()} />}
            <ShareButton app={app} query={round.link()} />
          </>
        }
      />
    </GameFrame>
  );
}

function State({ presenter, screen }: { presenter: GomokuPresenter; screen: GomokuScreen }): VNode {
  const { app, round } = presenter;
  if (screen.result) {
    return (
      <Outcome result={screen.result}>
        <button type="button" class="button primary" onClick={() => presenter.restart()}>
          {GOMOKU_TEXTS[app.language].anotherRound}
        </button>
      </Outcome>
    );
  }
  const hint = (
    <>
      {screen.hint || (presenter.offersPrevious && <BackToPrevious presenter={presenter} />)}
      {screen.stop && (
        <button type="button" class="button link" onClick={() => round.stop()}>
          {screen.stop}
        </button>
      )}
    </>
  );
  return <Turn {...{ screen, round, hint }} />;
}
