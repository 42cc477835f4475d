import type { Result } from '../../../core/result.ts';
import type { LoadIndex } from '../../../decks/illustrator.ts';
import type { Deck } from '../../../formats/decks/deck.ts';
import type { IconName } from '../../shell/icons.ts';
import type { Button } from '../../shell/page.ts';

/** A file that the user has chosen or dropped. It is a handle that only the device can read. */
export interface PickedFile {
  readonly name: string;
  readonly type: string;
  readonly size: number;
}

/** A square of a picture: how far it is zoomed, and where it lies, from 0 to 1 each way. */
export interface Crop {
  readonly zoom: number;
  readonly x: number;
  readonly y: number;
}

export interface Microphone {
  /** Begins a take, and gives the function that ends it. */
  record(): () => Promise<Uint8Array>;
  close(): void;
}

/** What a front end lends to the editor. Any promise may reject, except those of `files`. */
export interface EditorDevice {
  /** Holds the pictures and sounds of all decks. `add` gives equal bytes the same name, and `get` finds built-in pictures too. */
  readonly files: {
    add(bytes: Uint8Array): Promise<string>;
    get(name: string): Promise<Uint8Array | undefined>;
  };
  readFile(file: PickedFile): Promise<Uint8Array>;
  /** Gives the photo upright, small, and without its time and place. */
  readPhoto(file: PickedFile): Promise<Uint8Array>;
  readonly loadPictureIndex: LoadIndex;
  openMicrophone(): Promise<Result<Microphone, 'insecure' | 'refused' | 'missing'>>;
  /** Takes the name of one of `files`. */
  crop(picture: string, crop: Crop): Promise<Uint8Array>;
  /** Names a language in the user's own. */
  nameOfLanguage(tag: string): string;
  hasVoice(tag: string): boolean;
  /** Gives the web page that plays a deck, with no deck in it yet. */
  loadPlayer(): Promise<string>;
  download(name: string, content: string | Uint8Array): void;
  print(deck: Deck): Promise<void>;
}

export interface FilesIntent<Type extends string> {
  readonly type: Type;
  readonly files: readonly PickedFile[];
}

/** A button that asks for files. The front end puts them into the intent's `files`. */
export interface FilePicker<Type extends string> extends Button<FilesIntent<Type>> {
  readonly icon: IconName;
  readonly accept: string;
  readonly multiple: boolean;
}

const PICKERS = {
  any: { icon: 'file', accept: '', multiple: false },
  photo: { icon: 'picture', accept: 'image/*', multiple: false },
  photos: { icon: 'picture', accept: 'image/*', multiple: true },
  sound: { icon: 'sound', accept: 'audio/*', multiple: false },
} as const;

export function filePicker<Type extends string>(
  label: string,
  type: Type,
  kind: keyof typeof PICKERS,
): FilePicker<Type> {
  return { label, enabled: true, intent: { type, files: [] }, ...PICKERS[kind] };
}
