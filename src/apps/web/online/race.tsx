import './race.css';
import type { VNode } from 'preact';
import { RESULT_FILES, type ResultFile, resultFile } from '../../../client/online/race-results.ts';
import type { RacerModel, RaceScreen } from '../../../client/online/race-screen.ts';
import { RACE_TEXTS } from '../../../client/online/race-texts.ts';
import { download } from '../download.ts';
import type { Art } from '../memory/art.tsx';
import { PairFaces } from '../memory/result.tsx';
import { IconButton } from '../ui/icon.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { Nickname } from './entry.tsx';
import { InvitationView } from './invitation.tsx';
import { type GameProps, Replies } from './parts.tsx';

interface RaceProps extends GameProps {
  race: RaceScreen;
  art: Art;
}

export function RaceRoom(props: RaceProps): VNode {
  const { app, visit, screen, race } = props;
  const { language } = app;
  const { phase, role, next, racers } = race;
  const { prompt, name, invitation } = screen;
  const isWaiting = phase === 'lobby';
  return (
    <div class={`race ${phase} ${role}`}>
      {isWaiting && role !== 'racer' && (
        <aside class="box">
          <InvitationView {...{ invitation, language }} />
        </aside>
      )}
      <section>
        {race.note && <p>{race.note}</p>}
        {isWaiting && name !== null && (
          <Nickname isEager {...{ name, language }} onName={(typed) => visit.rename(typed)} />
        )}
        <header>
          <h2>{race.heading}</h2>
          {next && (
            <button
              type="button"
              class={`button ${phase === 'racing' ? 'outlined' : 'primary'}`}
              aria-disabled={!next.enabled}
              onClick={() => next.enabled && visit.proceed()}
            >
              {next.label}
            </button>
          )}
        </header>
        <ol class="racers">
          {racers.map((racer) => (
            <Racer key={racer.member} racer={racer} onRemove={() => visit.remove(racer.member)} />
          ))}
        </ol>
      </section>
      {phase === 'over' && <Aftermath {...props} />}
      {prompt && (
        <Sheet app={app} title={prompt.text} onClosed={() => visit.reply(false)}>
          {() => <Replies prompt={prompt} onReply={(yes) => visit.reply(yes)} />}
        </Sheet>
      )}
    </div>
  );
}

function Racer({ racer, onRemove }: { racer: RacerModel; onRemove(): void }): VNode {
  const { place, name, isYou, away, share, progress, detail, remove } = racer;
  return (
    <li style={{ '--share': share }} aria-current={isYou}>
      {place > 0 && <i>{place}</i>}
      <span>
        <bdi>{name}</bdi>
        {(away || detail) && <small>{detail || away}</small>}
      </span>
      {progress && <b>{progress}</b>}
      {remove && <IconButton icon="close" label={remove} onClick={onRemove} />}
    </li>
  );
}

function Aftermath({ app, visit, race, art }: RaceProps): VNode {
  const texts = RACE_TEXTS[app.language];
  const save = (which: ResultFile): void => {
    if (visit.room?.game !== 'race') return;
    const { name, text } = resultFile(which, visit.room, app.language);
    download(name, text);
  };
  return (
    <aside class="box">
      <h2>{race.missed.length > 0 ? texts.mostMissed : texts.noneMissed}</h2>
      <ul class="pairs">
        {race.missed.map(({ faces, note, detail }) => (
          <li key={faces.map(({ id }) => id).join()}>
            <PairFaces {...{ faces, note, art }} />
            <b>{detail}</b>
          </li>
        ))}
      </ul>
      {race.role === 'teacher' && (
        <div class="actions">
          {RESULT_FILES.map((which) => (
            <button key={which} type="button" class="button" onClick={() => save(which)}>
              {texts.files[which]}
            </button>
          ))}
        </div>
      )}
    </aside>
  );
}
