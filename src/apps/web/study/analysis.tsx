import type { VNode } from 'preact';
import { STUDY_TEXTS } from '../../../client/study/texts.ts';
import { IconButton } from '../ui/icon.tsx';
import type { PartProps } from './moves.tsx';

export function Candidates({ round, screen, language }: PartProps): VNode {
  return (
    <ul class="candidates" aria-label={STUDY_TEXTS[language].bestMoves}>
      {screen.candidates.map(({ verdict, line, text }) => (
        <li key={line[0]}>
          <button type="button" onClick={() => round.play(line)}>
            <b>{verdict}</b> {text}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Review({ round, screen, language }: PartProps): VNode {
  const texts = STUDY_TEXTS[language];
  const { progress, review } = screen;
  return (
    <>
      {progress !== null && (
        <div class="reviewing">
          <progress aria-label={texts.reviewing} value={progress} max={100} />
          <button type="button" class="button link" onClick={() => round.cancelReview()}>
            {texts.cancel}
          </button>
        </div>
      )}
      {review && (
        <section class="box">
          <div class="chart" role="img" aria-label={texts.chart}>
            {review.bars.map(({ percent, isProven, isFlagged, isCurrent }, number) => (
              <span
                key={number}
                class={`${isProven ? 'proven' : ''} ${isFlagged ? 'flagged' : ''} ${isCurrent ? 'current' : ''}`}
                style={{ '--black': `${percent}%` }}
                onPointerDown={() => round.showMove(number)}
              />
            ))}
          </div>
          <small aria-hidden="true">{texts.chart}</small>
          {review.findings.map(({ text, number, line, retry }) => (
            <div key={text} class="finding">
              <p>{text}</p>
              {number !== null && (
                <button
                  type="button"
                  class="button link"
                  onClick={() => round.showLine(number, line)}
                >
                  {texts.show}
                </button>
              )}
              {retry && (
                <a class="button link" href={`#/gomoku?${retry}`}>
                  {texts.retry}
                </a>
              )}
            </div>
          ))}
        </section>
      )}
      {screen.canReview && (
        <div class="actions">
          <IconButton captioned icon="review" label={texts.review} onClick={() => round.review()} />
        </div>
      )}
    </>
  );
}
