import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CropScreen } from '../../../client/decks/editor/index.ts';
import { ButtonView } from '../ui/button.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { type MediaProps, typing, useFileUrl } from './parts.tsx';
import { decoded, drawn } from './photos.ts';

export function Cropper(props: MediaProps<CropScreen>): VNode {
  const {
    screen: { picture, crop, sliders, finish },
    send,
  } = props;
  const frame = useRef<HTMLDivElement>(null);
  const url = useFileUrl(picture, props) ?? null;
  const image = useLoaded(url, () => decoded(url ?? '').catch(() => undefined), send);
  useLayoutEffect(() => image && frame.current?.replaceChildren(drawn(image, crop)), [image, crop]);
  return (
    <div class="options side-media">
      <div ref={frame} class="cropped" />
      {sliders.map((slider) => (
        <label key={slider.label} class="field">
          <span>{slider.label}</span>
          <input
            type="range"
            min={slider.min}
            max={slider.max}
            step={0.02}
            {...typing(slider, send)}
          />
        </label>
      ))}
      <ButtonView button={finish} send={send} />
    </div>
  );
}
