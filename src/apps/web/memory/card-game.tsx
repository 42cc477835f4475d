import './memory.css';
import type { VNode } from 'preact';
import type { CardsScreen, TapCardIntent } from '../../../client/memory/index.ts';
import type { AnyIntent } from '../../../client/shell/index.ts';
import { ButtonView } from '../ui/button.tsx';
import type { ViewProps } from '../view.tsx';
import type { Art } from './art.tsx';
import { Cards } from './cards.tsx';
import { Figures } from './figures.tsx';
import { Result } from './result.tsx';

interface CardGameProps<Intent> extends ViewProps<CardsScreen<Intent>, Intent | TapCardIntent> {
  art: Art;
}

/** A board of cards with its panel. */
export function CardGame<Intent extends AnyIntent>({
  screen,
  send,
  art,
}: CardGameProps<Intent>): VNode {
  const { result } = screen;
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
        <Result {...{ result, art }}>
          <ButtonView button={result.again} send={send} />
          <ButtonView button={result.decline ?? null} send={send} />
        </Result>
      )}
    </div>
  );
}
