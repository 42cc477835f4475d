import './sheets.css';
import type { VNode } from 'preact';
import type {
  PicturesScreen,
  RecordScreen,
  ShareScreen,
  TopicsScreen,
} from '../../../client/decks/editor/index.ts';
import { Buttons, ButtonView } from '../ui/button.tsx';
import { Fields } from '../ui/form.tsx';
import { LinkBox } from '../ui/link-box.tsx';
import { Share } from '../ui/share.tsx';
import { type MediaProps, PictureChoice, type Props, useFileUrl } from './parts.tsx';

export function ShareDeck({ screen, send }: Props<ShareScreen>): VNode {
  const { settings, settingsNote, embed } = screen;
  return (
    <div class="options">
      <Fields screen={settings} send={send} />
      {settingsNote && <small>{settingsNote}</small>}
      <Share {...{ screen, send }} />
      {embed && <LinkBox screen={embed.code} send={send} />}
      {embed && <small>{embed.note}</small>}
    </div>
  );
}

export function Pictures({ screen, send }: Props<PicturesScreen>): VNode {
  return (
    <div class="options suggestions">
      <p role="status">{screen.summary}</p>
      {screen.groups.map(({ heading, rows }) => (
        <section key={heading}>
          <h3>{heading}</h3>
          {rows.map(({ words, choices }, place) => (
            <fieldset key={place}>
              <legend dir="auto">{words}</legend>
              {choices.map((choice) => (
                <PictureChoice key={choice.picture} screen={choice} send={send} />
              ))}
            </fieldset>
          ))}
        </section>
      ))}
      <ButtonView button={screen.done} send={send} />
    </div>
  );
}

export function Topics({ screen, send }: Props<TopicsScreen>): VNode {
  return (
    <div class="options">
      <Fields screen={[screen.language]} send={send} />
      <div class="topics">
        {screen.topics.map((topic) => (
          <PictureChoice key={topic.picture} screen={topic} send={send} isCaptioned />
        ))}
      </div>
    </div>
  );
}

export function Recorder(props: MediaProps<RecordScreen>): VNode {
  const { screen, send } = props;
  const sound = useFileUrl(screen.sound, props);
  return (
    <div class="options recorder" data-recording={screen.isRecording}>
      <Fields screen={[screen.side]} send={send} />
      <small>{screen.progress}</small>
      <b dir="auto">{screen.word}</b>
      <div role="status">
        {screen.status}
        {/* biome-ignore lint/a11y/useMediaCaption: the word above stands for the sound. */}
        {sound && <audio controls src={sound} />}
      </div>
      {screen.problem && <p role="alert">{screen.problem}</p>}
      <div class="actions">
        <Buttons buttons={screen.buttons} send={send} />
      </div>
    </div>
  );
}
