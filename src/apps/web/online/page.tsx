import './online.css';
import type { VNode } from 'preact';
import {
  createLobbyPage,
  type LobbyModel,
  type LobbyScreen,
} from '../../../client/online/index.ts';
import type { AnyIntent, App, FormModel } from '../../../client/shell/index.ts';
import { hashOf } from '../address.ts';
import { ButtonView } from '../ui/button.tsx';
import { Fields } from '../ui/form.tsx';
import { Frame } from '../ui/frame.tsx';
import { type View, type ViewProps, viewOf } from '../view.tsx';
import { onlineDevice } from './device.ts';
import { Entry } from './entry.tsx';
import { Message } from './message.tsx';

export async function openView(app: App): Promise<View> {
  return viewOf(await createLobbyPage(app, onlineDevice), LobbyPage);
}

function LobbyPage({ screen, send }: ViewProps<LobbyScreen, AnyIntent>): VNode {
  const { body } = screen;
  return (
    <Frame {...{ screen, send }}>
      {body.kind === 'lobby' ? (
        <Lobby screen={body} send={send} />
      ) : (
        <Message screen={body} send={send} />
      )}
    </Frame>
  );
}

function Lobby({ screen: { code, form, recent }, send }: ViewProps<LobbyModel, AnyIntent>): VNode {
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    send(form.submit.intent);
  };
  return (
    <div class="column">
      <section class="box">
        <Entry
          screen={code.entry}
          send={send}
          input={{ autoCapitalize: 'characters', spellcheck: false }}
        />
        <Refusal refusal={code.refusal} />
        <ButtonView class="watch" button={code.watch} send={send} />
      </section>
      <form class="box" onSubmit={onSubmit}>
        <h2>{form.heading}</h2>
        {form.rows.map((row) => (
          <Fields key={row[0]?.intent.field} screen={row} send={send} />
        ))}
        {form.note && <small>{form.note}</small>}
        <Refusal refusal={form.refusal} />
        <button type="submit" class="button primary" aria-disabled={!form.submit.enabled}>
          {form.submit.label}
        </button>
      </form>
      {recent.rooms.length > 0 && (
        <nav class="box recent" aria-label={recent.heading}>
          <h2>{recent.heading}</h2>
          {recent.rooms.map(({ code, details, open }) => (
            <a key={hashOf(open.intent.route)} class="button" href={hashOf(open.intent.route)}>
              {open.label} <small>{code}</small>
              <small>{details}</small>
            </a>
          ))}
        </nav>
      )}
    </div>
  );
}

function Refusal({ refusal }: Pick<FormModel, 'refusal'>): VNode | null {
  return (
    refusal && (
      <p role="alert" data-error={refusal.code}>
        {refusal.text}
      </p>
    )
  );
}
