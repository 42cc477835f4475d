import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Crop, decoded, drawn, jpegOf } from './photos.ts';
import type { EditorTexts } from './texts.ts';

const RANGES = { zoom: [1, 4], x: [0, 1], y: [0, 1] } as const;

interface CropperProps {
  url: string;
  texts: EditorTexts;
  onDone(bytes: Uint8Array): void;
}

/** Sliders and not handles, so that it works by keyboard and with an unsteady hand. */
export function Cropper({ url, texts, onDone }: CropperProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [image, setImage] = useState<HTMLImageElement>();
  const [crop, setCrop] = useState<Crop>({ zoom: 1, x: 0.5, y: 0.5 });
  useEffect(() => void decoded(url).then(setImage, () => undefined), [url]);
  useEffect(() => image && frame.current?.replaceChildren(drawn(image, crop)), [image, crop]);
  const finish = async (): Promise<void> => image && onDone(await jpegOf(drawn(image, crop)));
  return (
    <div class="options">
      <div ref={frame} class="cropped" />
      {(['zoom', 'x', 'y'] as const).map((name) => (
        <label key={name} class="field">
          <span>{texts.cropping[name]}</span>
          <input
            type="range"
            min={RANGES[name][0]}
            max={RANGES[name][1]}
            step={0.02}
            value={crop[name]}
            onInput={({ currentTarget }) =>
              setCrop({ ...crop, [name]: currentTarget.valueAsNumber })
            }
          />
        </label>
      ))}
      <button type="button" class="button primary" onClick={finish}>
        {texts.crop}
      </button>
    </div>
  );
}
