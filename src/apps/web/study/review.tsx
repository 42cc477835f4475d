import type { VNode } from 'preact';
import type { ReviewModel, StudyBoard, StudyPageIntent } from '../../../client/study/index.ts';
import { Buttons, ButtonView } from '../ui/button.tsx';
import type { ViewProps } from '../view.tsx';

/** The chart of a review, and the button that starts one. */
export function Review({ screen, send }: ViewProps<StudyBoard, StudyPageIntent>): VNode {
  const { review, startReview } = screen;
  return (
    <>
      {review && <Chart screen={review} send={send} />}
      {startReview && (
        <div class="actions">
          <ButtonView button={startReview} send={send} />
        </div>
      )}
    </>
  );
}

/** A review's progress and what it found, which come first so that a phone shows them unscrolled. */
export function Findings({ screen, send }: ViewProps<StudyBoard, StudyPageIntent>): VNode {
  const { reviewing, review } = screen;
  return (
    <>
      {reviewing && (
        <div class="working">
          <progress aria-label={reviewing.label} value={reviewing.percent} max={100} />
          <ButtonView button={reviewing.cancel} send={send} />
        </div>
      )}
      {review?.findings.map(({ text, buttons }) => (
        <div key={text} class="finding">
          <p>{text}</p>
          <Buttons buttons={buttons} send={send} />
        </div>
      ))}
    </>
  );
}

function Chart({ screen, send }: ViewProps<ReviewModel, StudyPageIntent>): VNode {
  return (
    <section class="box">
      <div class="chart" role="img" aria-label={screen.chartLabel}>
        {screen.bars.map(({ percent, isProven, isFlagged, isCurrent, intent }, number) => (
          <span
            key={number}
            class={`${isProven ? 'proven' : ''} ${isFlagged ? 'flagged' : ''} ${isCurrent ? 'current' : ''}`}
            style={{ '--black': `${percent}%` }}
            onPointerDown={() => send(intent)}
          />
        ))}
      </div>
      <small aria-hidden="true">{screen.chartLabel}</small>
    </section>
  );
}
