import type { VNode } from 'preact';
import type { Lobby } from '../../../client/online/lobby.ts';
import { ONLINE_TEXTS } from '../../../client/online/texts.ts';
import type { App } from '../../../client/shell/app.ts';
import type { Notice } from '../../../client/shell/notices.ts';
import { Bar } from '../ui/bar.tsx';
import { Fields } from '../ui/form.tsx';
import { Notices } from '../ui/notices.tsx';
import { Entry } from './entry.tsx';

export function LobbyView({
  app,
  lobby,
  redraw,
}: {
  app: App;
  lobby: Lobby;
  redraw(): void;
}): VNode {
  const texts = ONLINE_TEXTS[app.language];
  const { recentRooms } = lobby;
  const create = (event: Event): void => {
    event.preventDefault();
    void lobby.create();
  };
  const alert = (notice: Notice | null): VNode | null =>
    notice && (
      <p role="alert" data-error={notice.code}>
        {notice.text[app.language]}
      </p>
    );
  return (
    <>
      <Bar app={app} title={texts.title} />
      <main>
        <Notices app={app} />
        <div class="column">
          <section class="box">
            <Entry
              label={texts.haveCode}
              button={texts.join}
              input={{ autoCapitalize: 'characters', spellcheck: false, placeholder: texts.code }}
              onEnter={(code) => lobby.join(code)}
            />
            {alert(lobby.codeRefusal)}
          </section>
          <form class="box" onSubmit={create}>
            <h2>{texts.newRoom}</h2>
            {lobby.form.rows().map((row) => (
              <Fields key={row[0]?.field.label} controls={row} onAnswer={redraw} />
            ))}
            {lobby.form.note && <small>{lobby.form.note}</small>}
            {alert(lobby.refusal)}
            <button type="submit" class="button primary" aria-disabled={lobby.isCreating}>
              {lobby.isCreating ? texts.creating : texts.create}
            </button>
          </form>
          {recentRooms.length > 0 && (
            <nav class="box recent" aria-label={texts.recent}>
              <h2>{texts.recent}</h2>
              {recentRooms.map(({ id, title, code }) => (
                <a key={id} class="button" href={`#/room/${id}`}>
                  {title} <small>{code}</small>
                </a>
              ))}
            </nav>
          )}
        </div>
      </main>
    </>
  );
}
