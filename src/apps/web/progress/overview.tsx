import '../ui/workspace.css';
import './progress.css';
import type { VNode } from 'preact';
import type { ChooseIntent, Overview } from '../../../client/progress/index.ts';
import type { AnyIntent, ShellIntent } from '../../../client/shell/index.ts';
import { Buttons } from '../ui/button.tsx';
import { Fields } from '../ui/form.tsx';
import type { ViewProps } from '../view.tsx';

export function OverviewView<Intent extends AnyIntent>({
  screen: { players, sections, footer },
  send,
}: ViewProps<Overview<Intent>, Intent | ChooseIntent | ShellIntent>): VNode {
  return (
    <div class="progress">
      {players && (
        <section class="box players">
          <h2>{players.label}</h2>
          <div class="actions">
            <Buttons buttons={players.buttons} send={send} />
          </div>
        </section>
      )}
      {sections.map(({ heading, summary, fields = [], rows, links }, place) => (
        <section key={place} class="box">
          <h2>{heading}</h2>
          {summary && <p>{summary}</p>}
          {fields.length > 0 && <Fields screen={fields} send={send} />}
          {rows.length > 0 && (
            <dl>
              {rows.map(({ name, value }, row) => (
                <div key={row}>
                  <dt dir="auto">{name}</dt>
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
  );
}
