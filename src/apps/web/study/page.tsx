import './study.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { GOMOKU_TEXTS } from '../../../client/gomoku/texts.ts';
import type { App } from '../../../client/shell/app.ts';
import type { StudyRound } from '../../../client/study/controller.ts';
import { StudyOptionsForm } from '../../../client/study/options.ts';
import { StudyPresenter } from '../../../client/study/page.ts';
import { STUDY_HELP, STUDY_TEXTS } from '../../../client/study/texts.ts';
import { Table } from '../gomoku/table.tsx';
import type { Page } from '../page.ts';
import { thinker } from '../thinker.ts';
import { dropZone } from '../ui/file-button.tsx';
import { GameFrame } from '../ui/game-frame.tsx';
import { Options } from '../ui/options.tsx';
import { Candidates, Review } from './analysis.tsx';
import { FileTools, type StudyProps } from './files.tsx';
import { Editing, Moves } from './moves.tsx';
import { Opener } from './opener.ts';

const SHEETS = Promise.resolve({ Options, Form: StudyOptionsForm, HELP: STUDY_HELP });
const loadSheets = (): typeof SHEETS => SHEETS;

const KEYS: Readonly<Record<string, (round: StudyRound) => void>> = {
  ArrowLeft: (round) => round.back(),
  ArrowRight: (round) => round.next(),
  ArrowUp: (round) => round.sideways(-1),
  ArrowDown: (round) => round.sideways(1),
  Home: (round) => round.first(),
  End: (round) => round.last(),
};

export function createPage(app: App): Page {
  const presenter = new StudyPresenter(app, thinker);
  const opener = new Opener(presenter);
  return {
    presenter,
    title: () => GOMOKU_TEXTS[app.language].study,
    draw: () => <Study presenter={presenter} opener={opener} />,
  };
}

function Study({ presenter, opener }: StudyProps): VNode {
  const { app, round } = presenter;
  const { language } = app;
  const screen = round.screen();
  const { subtitle, announcement } = screen;
  const part = { round, screen, language };
  useEffect(() => listen({ presenter, opener }), [presenter, opener]);
  const state = (
    <>
      <h2 data-colour={screen.toMove}>{screen.turn}</h2>
      <p class="hint">{screen.hint}</p>
    </>
  );
  return (
    <GameFrame
      {...{ presenter, subtitle, announcement, loadSheets }}
      title={GOMOKU_TEXTS[language].study}
      restartLabel={STUDY_TEXTS[language].emptyBoard}
    >
      <Table {...{ app, screen, round, state }} class="study" pressed={screen.isLive && 'analyse'}>
        <Moves {...part} />
        {screen.isLive && <Candidates {...part} />}
        <Review {...part} />
        <Editing {...part} />
        <FileTools presenter={presenter} opener={opener} />
      </Table>
    </GameFrame>
  );
}

/** Keys, pastes and drops anywhere on the page. Gives the function that ends that. */
function listen({ presenter, opener }: StudyProps): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const isIn = ({ target }: Event, selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  const isInField = (event: Event): boolean => isIn(event, 'input, textarea, select, dialog');
  const { onDragOver, onDrop } = dropZone(([file]) => file && opener.openFile(file));
  const onKeyDown = (event: KeyboardEvent): void => {
    const act = KEYS[event.key];
    if (!act || event.defaultPrevented || event.altKey || event.metaKey || isInField(event)) return;
    event.preventDefault();
    act(presenter.round);
  };
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text');
    if (text && !isInField(event)) opener.openText(text);
  };
  // The board has the arrow keys while it has the focus, so a click leaves the focus elsewhere.
  const onClick = (event: MouseEvent): void => {
    if (event.detail > 0 && isIn(event, '[data-point]') && event.target instanceof HTMLElement)
      event.target.blur();
  };
  addEventListener('keydown', onKeyDown, options);
  addEventListener('paste', onPaste, options);
  addEventListener('click', onClick, options);
  addEventListener('dragover', onDragOver, options);
  addEventListener('drop', onDrop, options);
  return () => listening.abort();
}
