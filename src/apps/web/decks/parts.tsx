import type { VNode } from 'preact';
import type { FilePicker, PictureButton } from '../../../client/decks/editor/index.ts';
import type { DecksIntent, TextField } from '../../../client/decks/index.ts';
import { siteUrl } from '../site-files.ts';
import { FileButton } from '../ui/file-button.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import type { ViewProps } from '../view.tsx';
import { type Files, picturePath } from './files.ts';

export type Props<Screen> = ViewProps<Screen, DecksIntent>;

/** The props of a component that shows stored pictures or sounds. */
export type MediaProps<Screen> = Props<Screen> & { files: Files };

export function useFileUrl(
  name: string | null,
  { files, send }: MediaProps<unknown>,
): string | undefined {
  return useLoaded(name, () => files.urlOf(name ?? ''), send);
}

interface Typing {
  value: string;
  placeholder: string | undefined;
  maxLength: number | undefined;
  onInput(event: { currentTarget: { value: string } }): void;
}

/** The attributes that tie an input or a text area to its field. */
export function typing(field: TextField<DecksIntent>, send: Props<unknown>['send']): Typing {
  const { typed, placeholder, maxLength, intent } = field;
  const onInput: Typing['onInput'] = ({ currentTarget: { value } }) =>
    send(Object.assign({}, intent, { value }));
  return { value: typed, placeholder, maxLength, onInput };
}

export function TextInput({ screen, send }: Props<TextField<DecksIntent>>): VNode {
  return (
    <label class="field">
      <span>{screen.label}</span>
      <input dir="auto" {...typing(screen, send)} />
    </label>
  );
}

export function Picker({
  screen,
  send,
}: Props<FilePicker<'addFiles' | 'choosePhoto' | 'chooseSound'>>): VNode {
  const { icon, label, accept, multiple, intent } = screen;
  return (
    <FileButton
      {...{ icon, label, accept, multiple }}
      onFiles={(files) => send({ ...intent, files })}
    />
  );
}

export function PictureChoice({
  screen: { label, picture, pressed, intent },
  send,
  isCaptioned,
}: Props<PictureButton<DecksIntent>> & { isCaptioned?: boolean }): VNode {
  return (
    <button
      type="button"
      class="picture-choice"
      title={label}
      aria-pressed={pressed}
      onClick={() => send(intent)}
    >
      <img loading="lazy" src={siteUrl(picturePath(picture))} alt={isCaptioned ? '' : label} />
      {isCaptioned && label}
    </button>
  );
}
