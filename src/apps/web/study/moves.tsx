import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GOMOKU_TEXTS } from '../../../client/gomoku/texts.ts';
import { choice } from '../../../client/shell/form.ts';
import type { StudyRound } from '../../../client/study/controller.ts';
import type { StudyScreen } from '../../../client/study/screen.ts';
import { STUDY_TEXTS } from '../../../client/study/texts.ts';
import type { Language } from '../../../locales/languages.ts';
import { Fields } from '../ui/form.tsx';
import { FILE_TEXTS } from './texts.ts';

export interface PartProps {
  round: StudyRound;
  screen: StudyScreen;
  language: Language;
}

export function Moves({ round, screen, language }: PartProps): VNode {
  const texts = STUDY_TEXTS[language];
  const { cursor } = round;
  const strip = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // Not `scrollIntoView`, which would also pull the page away from the board.
    const current = strip.current?.querySelector<HTMLElement>('[aria-current=true]');
    if (current) strip.current?.scrollTo(current.offsetLeft - strip.current.clientWidth / 2, 0);
  }, [cursor.node]);
  return (
    <>
      <nav ref={strip} class="strip" aria-label={texts.moves}>
        {screen.line.map(({ text, colour, isCurrent, isFork }, place) => (
          <button
            key={place}
            type="button"
            class={`${colour ?? ''} ${isFork ? 'fork' : ''}`}
            aria-current={isCurrent}
            tabIndex={isCurrent ? 0 : -1}
            onClick={() => round.goTo(cursor.line[place])}
          >
            {text}
          </button>
        ))}
      </nav>
      {screen.variations.length > 0 && (
        <nav class="strip" aria-label={texts.variations}>
          {screen.variations.map((text, place) => (
            <button
              key={place}
              type="button"
              onClick={() => round.goTo(cursor.node.children[place])}
            >
              {text}
            </button>
          ))}
        </nav>
      )}
    </>
  );
}

export function Editing({ round, screen, language }: PartProps): VNode {
  const texts = FILE_TEXTS[language];
  const { node, removed } = round.cursor;
  const tool = choice('chips', {
    label: texts.tool,
    values: [null, 'black', 'white', 'empty'] as const,
    value: round.tool,
    nameOf: (each) => texts.tools[each ?? 'play'],
    choose: (each) => round.useTool(each),
  });
  const toMove = choice('chips', {
    label: texts.toMove,
    values: ['black', 'white'] as const,
    value: round.cursor.position.toMove,
    nameOf: (colour) => GOMOKU_TEXTS[language].colours[colour],
    choose: (colour) => round.edit((cursor) => cursor.giveTurnTo(colour)),
  });
  const edit = (
    label: string,
    change: 'makeMainLine' | 'removeBranch' | 'restoreBranch',
  ): VNode => (
    <button type="button" class="button" onClick={() => round.edit((cursor) => cursor[change]())}>
      {label}
    </button>
  );
  return (
    <>
      <textarea
        class="comment"
        rows={1}
        dir="auto"
        aria-label={texts.comment}
        placeholder={texts.comment}
        value={screen.comment}
        onInput={({ currentTarget }) => round.comment(currentTarget.value)}
      />
      <details onToggle={() => round.useTool(null)}>
        <summary>{texts.edit}</summary>
        <div class="options">
          <Fields controls={[tool]} />
          <Fields controls={[toMove]} />
          <div class="actions">
            {node.parent && edit(texts.makeMain, 'makeMainLine')}
            {node.parent && edit(texts.removeBranch, 'removeBranch')}
            {removed && edit(texts.restoreBranch, 'restoreBranch')}
          </div>
        </div>
      </details>
    </>
  );
}
