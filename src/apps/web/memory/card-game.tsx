import './memory.css';
import type { VNode } from 'preact';
import type { CardsScreen, TapCardIntent } from '../../../client/memory/index.ts';
import type { AnyIntent } from '../../../client/shell/index.ts';
import { ButtonView } from '../ui/button.tsx';
import { ResultDialog } from '../ui/result-dialog.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import type { ViewProps } from '../view.tsx';
import type { Art } from './art.tsx';
import { Cards } from './cards.tsx';
import { Figures } from './figures.tsx';

interface CardGameProps<Intent> extends ViewProps<CardsScreen<Intent>, Intent | TapCardIntent> {
  art: Art;
}

/** A board of cards with its panel. */
export function CardGame<Intent extends AnyIntent>({
  screen,
  send,
  art,
}: CardGameProps<Intent>): VNode {
  const { result, rows } = screen;
  const hasPair = rows.some((row) => row.some(({ status }) => status === 'show'));
  // If this cannot be fetched, the game still ends with its score, so nothing is reported.
  const pairs = useLoaded(hasPair ? 'pairs' : null, () => import('./result.tsx'));
  return (
    <div class="game memory">
      <div class="stage" inert={result !== null}>
        <Cards {...{ screen, send, art }} />
      </div>
      <div class="panel">
        {!result && <Figures figures={screen.figures} />}
        {!result && (
          <p class="hint">
            {screen.statusLine}
            <ButtonView button={screen.statusButton} send={send} />
          </p>
        )}
      </div>
      {result && (
        <ResultDialog title={result.title}>
          <h2>{result.title}</h2>
          {result.score && <p class="score">{result.score}</p>}
          {result.remark && <p>{result.remark}</p>}
          <Figures figures={result.figures} />
          <ButtonView button={result.again} send={send} />
          <ButtonView button={result.decline ?? null} send={send} />
          {pairs && <pairs.ResultPairs {...{ result, art }} />}
        </ResultDialog>
      )}
    </div>
  );
}
