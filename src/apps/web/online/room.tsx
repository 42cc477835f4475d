import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { fileUrl } from '../../../client/online/network.ts';
import type { Visit } from '../../../client/online/room-client.ts';
import { ONLINE_TEXTS } from '../../../client/online/texts.ts';
import { troubleText } from '../../../client/online/troubles.ts';
import type { App } from '../../../client/shell/app.ts';
import type { Media } from '../decks/media.tsx';
import { type Art, loadBuiltInArt } from '../memory/art.tsx';
import { CardTable } from '../memory/card-game.tsx';
import { Bar } from '../ui/bar.tsx';
import { IconButton } from '../ui/icon.tsx';
import { Loaded } from '../ui/loading.tsx';
import { Notices } from '../ui/notices.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { SoundButton } from '../ui/sound-button.tsx';
import { Nickname } from './entry.tsx';
import { GomokuRoom } from './gomoku.tsx';
import { InvitationView } from './invitation.tsx';
import { Again, type GameProps } from './parts.tsx';
import { RaceRoom } from './race.tsx';

interface RoomProps {
  app: App;
  visit: Visit;
  media: Media;
  site: string;
}

export function RoomView(props: RoomProps): VNode {
  const { app, visit } = props;
  const { language } = app;
  const texts = ONLINE_TEXTS[language];
  const [isNaming, setNaming] = useState(false);
  const screen = visit.screen();
  if (!screen || visit.ending) return <Waiting app={app} ending={visit.ending} />;
  const { title, subtitle, name, invitation, gomoku } = screen;
  return (
    <>
      <Bar {...{ app, title, subtitle }}>
        <IconButton
          captioned
          icon="share"
          label={texts.invite}
          onClick={() => visit.invite(true)}
        />
        {name !== null && (
          <IconButton
            captioned
            icon="friend"
            label={texts.nickname}
            onClick={() => setNaming(true)}
          />
        )}
        <SoundButton app={app} />
      </Bar>
      <main>
        <Notices app={app} />
        {gomoku && visit.gomoku ? (
          <GomokuRoom {...{ app, visit, screen }} game={gomoku} round={visit.gomoku} />
        ) : (
          <CardRoom {...props} screen={screen} />
        )}
        <p class="unseen" role="status" aria-live="polite">
          {screen.announcement}
        </p>
      </main>
      {visit.isInviting && (
        <Sheet app={app} title={texts.invite} onClosed={() => visit.invite(false)}>
          {() => <InvitationView {...{ invitation, language }} />}
        </Sheet>
      )}
      {isNaming && name !== null && (
        <Sheet app={app} title={texts.nickname} onClosed={() => setNaming(false)}>
          {(close) => (
            <Nickname
              {...{ name, language }}
              onName={(typed) => {
                visit.rename(typed);
                close();
              }}
            />
          )}
        </Sheet>
      )}
    </>
  );
}

function CardRoom({ app, visit, screen, media, site }: RoomProps & GameProps): VNode {
  const { memory, race, again } = screen;
  const id = visit.room?.id ?? '';
  const pictures = (memory ?? race)?.pictures ?? null;
  const loadArt = useCallback(async (): Promise<Art> => {
    const builtIn = await loadBuiltInArt(pictures);
    const own = media.artFrom((file) => fileUrl(site, id, file));
    return (face, aspect) => (face.own ? own : builtIn)(face, aspect);
  }, [pictures, id]);
  return (
    <Loaded app={app} load={loadArt}>
      {(art) =>
        memory && visit.memory ? (
          <CardTable
            key={visit.boardKey}
            {...{ app, art }}
            screen={memory}
            round={visit.memory}
            hint={memory.hint}
            again={
              <>
                {again?.note && <p>{again.note}</p>}
                <Again {...{ visit, screen }} />
              </>
            }
          />
        ) : (
          race && <RaceRoom {...{ app, visit, screen, race, art }} />
        )
      }
    </Loaded>
  );
}

/** Before a room has arrived, or in place of one that never will. */
export function Waiting({ app, ending }: { app: App; ending?: string | null }): VNode {
  const texts = ONLINE_TEXTS[app.language];
  return (
    <>
      <Bar app={app} title={texts.title} />
      <main>
        <Notices app={app} />
        {ending ? (
          <div class="failed">
            <p role="alert" data-error={ending}>
              {troubleText(ending)[app.language]}
            </p>
            <a class="button primary" href={ending === 'noServer' ? '#/' : '#/online'}>
              {ending === 'noServer' ? texts.playHere : texts.tryAnother}
            </a>
          </div>
        ) : (
          <p class="failed">{texts.connecting}</p>
        )}
      </main>
    </>
  );
}
