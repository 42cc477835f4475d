import './memory.css';
import type { ComponentChildren, VNode } from 'preact';
import type { MemoryScreen } from '../../../client/memory/screen.ts';
import { MEMORY_TEXTS } from '../../../client/memory/texts.ts';
import type { App } from '../../../client/shell/app.ts';
import type { Art } from './art.tsx';
import { Cards } from './cards.tsx';
import { Figures } from './figures.tsx';
import { Result } from './result.tsx';

interface CardTableProps {
  app: App;
  screen: MemoryScreen;
  art: Art;
  round: { tap(index: number): void };
  hint: ComponentChildren;
  /** The button under the result. */
  again: ComponentChildren;
}

export function CardTable({ app, screen, art, round, hint, again }: CardTableProps): VNode {
  const { result } = screen;
  const label = MEMORY_TEXTS[app.language].cards;
  return (
    <div class="game memory">
      <div class="stage" inert={result !== null}>
        <Cards {...{ screen, label, art }} onTap={(index) => round.tap(index)} />
      </div>
      <div class="panel">
        {!result && <Figures figures={screen.figures} />}
        {!result && <p class="hint">{hint}</p>}
      </div>
      {result && <Result {...{ result, art, again }} />}
    </div>
  );
}
