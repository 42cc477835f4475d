import './analysis.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { AnalysisModel, StudyPageIntent } from '../../../client/study/index.ts';
import { Buttons, ButtonView } from '../ui/button.tsx';
import { Fields } from '../ui/form.tsx';
import type { ViewProps } from '../view.tsx';

export function Analysis({ screen, send }: ViewProps<AnalysisModel, StudyPageIntent>): VNode {
  const { lines, rows, status, lineCount, excluded, questions, answers } = screen;
  const section = useRef<HTMLElement>(null);
  const isOn = lineCount !== null;
  useLayoutEffect(() => {
    if (isOn) section.current?.querySelector('ul')?.scrollIntoView({ block: 'nearest' });
  }, [isOn]);
  return (
    <section ref={section} class="analysis">
      {status && (
        <div class="effort">
          <small>{status.text}</small>
          <ButtonView button={status.button} send={send} />
        </div>
      )}
      <ul class="candidates" aria-label={screen.label} style={{ '--rows': rows }}>
        {lines.map(({ verdict, label, pressed, intent, exclude }, place) => (
          <li key={place}>
            <button type="button" aria-pressed={pressed} onClick={() => send(intent)}>
              <b>{verdict}</b> {label}
            </button>
            <ButtonView button={exclude} send={send} isBare />
          </li>
        ))}
      </ul>
      {lineCount && (
        <div class="effort">
          <Fields screen={[lineCount]} send={send} />
          <Buttons buttons={excluded} send={send} />
        </div>
      )}
      <div class="actions questions">
        <Buttons buttons={questions} send={send} />
      </div>
      <div role="status">
        {answers.map(({ text, button }, place) => (
          <p key={place} class="finding">
            {text} <ButtonView button={button} send={send} />
          </p>
        ))}
      </div>
    </section>
  );
}
