import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Side } from '../../../formats/decks/deck.ts';
import { MAX_BYTES, MAX_TEXT_LENGTH } from '../../../formats/decks/limits.ts';
import { mediaTypeOf } from '../../../formats/decks/media.ts';
import { FileButton } from '../ui/file-button.tsx';
import { IconButton } from '../ui/icon.tsx';
import { Cropper } from './cropper.tsx';
import { nameIn, shrunk } from './photos.ts';
import { PictureFinder } from './picture-finder.tsx';
import { EDITOR_TEXTS } from './texts.ts';
import type { Workshop } from './workshop.ts';

export function useFileUrl({ own }: Workshop, name: string | undefined): string | undefined {
  const [loaded, setLoaded] = useState<{ name: string; url?: string }>();
  useEffect(() => {
    if (name) void own.files.urlOf(name).then((url) => setLoaded({ name, url }));
  }, [name]);
  return loaded?.name === name ? loaded?.url : undefined;
}

interface SideMediaProps {
  workshop: Workshop;
  side: Side;
  change(parts: Side): void;
  close(): void;
}

/** The picture, the sound and the name of one side. */
export function SideMedia({ workshop, side, change, close }: SideMediaProps): VNode {
  const { app, own } = workshop;
  const texts = EDITOR_TEXTS[app.language];
  const [picture, sound] = [useFileUrl(workshop, side.picture), useFileUrl(workshop, side.sound)];
  const [trouble, setTrouble] = useState('');
  const [isCropping, setCropping] = useState(false);

  const attach = async (
    kind: 'picture' | 'sound',
    bytes: Uint8Array,
    name?: string,
  ): Promise<void> => {
    change({ [kind]: await own.files.add(bytes), name: name ?? side.name });
    setTrouble('');
    setCropping(false);
  };
  const choosePhoto = async (file: File): Promise<void> => {
    const bytes = await shrunk(file).catch(() => setTrouble(texts.badPhoto(file.name)));
    if (bytes) await attach('picture', bytes, nameIn(file.name));
  };
  const chooseSound = async (file: File): Promise<void> => {
    if (file.size > MAX_BYTES) return setTrouble(texts.tooBig(file.name));
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (mediaTypeOf(bytes)?.startsWith('audio/')) await attach('sound', bytes);
    else setTrouble(texts.badSound(file.name));
  };

  if (isCropping && picture) {
    return <Cropper url={picture} texts={texts} onDone={(bytes) => attach('picture', bytes)} />;
  }
  return (
    <div class="options">
      {picture && <img class="large" src={picture} alt={side.name ?? ''} />}
      <div class="actions">
        <FileButton
          icon="picture"
          label={texts.choosePhoto}
          accept="image/*"
          onFiles={([file]) => file && choosePhoto(file)}
        />
        {picture && (
          <IconButton captioned icon="crop" label={texts.crop} onClick={() => setCropping(true)} />
        )}
        {side.picture && (
          <IconButton
            icon="remove"
            label={texts.removePicture}
            onClick={() => change({ picture: undefined })}
          />
        )}
      </div>
      <PictureFinder app={app} onPick={(svg, name) => attach('picture', svg, name)} />
      <div class="actions">
        <FileButton
          icon="sound"
          label={texts.chooseSound}
          accept="audio/*"
          onFiles={([file]) => file && chooseSound(file)}
        />
        {side.sound && (
          <IconButton
            icon="remove"
            label={texts.removeSound}
            onClick={() => change({ sound: undefined })}
          />
        )}
      </div>
      {/* biome-ignore lint/a11y/useMediaCaption: the name below stands for the sound. */}
      {sound && <audio controls src={sound} />}
      <label class="field">
        <span>{texts.name}</span>
        <input
          dir="auto"
          maxLength={MAX_TEXT_LENGTH}
          value={side.name ?? ''}
          onInput={({ currentTarget }) => change({ name: currentTarget.value || undefined })}
        />
      </label>
      {trouble && <p role="alert">{trouble}</p>}
      <button type="button" class="button primary" onClick={close}>
        {texts.done}
      </button>
    </div>
  );
}
