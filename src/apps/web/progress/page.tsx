import '../ui/workspace.css';
import './progress.css';
import type { VNode } from 'preact';
import {
  createProgressPage,
  type ProgressIntent,
  type ProgressScreen,
} from '../../../client/progress/index.ts';
import type { App } from '../../../client/shell/index.ts';
import { Buttons } from '../ui/button.tsx';
import { CommonSheet, Frame } from '../ui/frame.tsx';
import { type View, type ViewProps, viewOf } from '../view.tsx';

export async function openView(app: App): Promise<View> {
  return viewOf(await createProgressPage(app, true), Progress);
}

function Progress({ screen, send }: ViewProps<ProgressScreen, ProgressIntent>): VNode {
  const { players, sections, footer } = screen;
  return (
    <Frame {...{ screen, send }}>
      <div class="progress">
        {players && (
          <section class="box players">
            <h2>{players.label}</h2>
            <div class="actions">
              <Buttons buttons={players.buttons} send={send} />
            </div>
          </section>
        )}
        {sections.map(({ heading, summary, rows, links }) => (
          <section key={heading} class="box">
            <h2>{heading}</h2>
            {summary && <p>{summary}</p>}
            {rows.length > 0 && (
              <dl>
                {rows.map(({ name, value }) => (
                  <div key={name}>
                    <dt>{name}</dt>
                    <dd>{value}</dd>
                  </div>
                ))}
              </dl>
            )}
            <div class="actions">
              <Buttons buttons={links} send={send} />
            </div>
          </section>
        ))}
        <footer>
          <Buttons buttons={footer} send={send} />
        </footer>
      </div>
      <CommonSheet screen={screen.sheet} send={send} />
    </Frame>
  );
}
