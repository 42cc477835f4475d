import type { VNode } from 'preact';
import type { SideScreen } from '../../../client/decks/editor/index.ts';
import { ButtonView } from '../ui/button.tsx';
import { type MediaProps, Picker, PictureChoice, TextInput, typing, useFileUrl } from './parts.tsx';

export function SideMedia(props: MediaProps<SideScreen>): VNode {
  const { screen, send } = props;
  const picture = useFileUrl(screen.picture, props);
  const sound = useFileUrl(screen.sound, props);
  return (
    <div class="options side-media">
      {picture && <img class="thumbnail" src={picture} alt={screen.name.typed} />}
      <div class="actions">
        <Picker screen={screen.choosePhoto} send={send} />
        <ButtonView button={picture ? screen.crop : null} send={send} />
        <ButtonView isBare button={screen.removePicture} send={send} />
      </div>
      <label class="field">
        <span>{screen.search.label}</span>
        <input type="search" {...typing(screen.search, send)} />
      </label>
      <div class="found">
        {screen.found.map((found) => (
          <PictureChoice key={found.picture} screen={found} send={send} />
        ))}
        {screen.noneFound}
      </div>
      <div class="actions">
        <Picker screen={screen.chooseSound} send={send} />
        <ButtonView isBare button={screen.removeSound} send={send} />
      </div>
      {/* biome-ignore lint/a11y/useMediaCaption: the name below stands for the sound. */}
      {sound && <audio controls src={sound} />}
      <TextInput screen={screen.name} send={send} />
      {screen.problem && <p role="alert">{screen.problem}</p>}
      <ButtonView button={screen.done} send={send} />
    </div>
  );
}
