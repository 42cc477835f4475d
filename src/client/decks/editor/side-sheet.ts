import { isOneOf } from '../../../core/list.ts';
import { builtInPicture, type Side } from '../../../formats/decks/deck.ts';
import { clip, MAX_BYTES, MAX_TEXT_LENGTH, MEGABYTE } from '../../../formats/decks/limits.ts';
import { mediaTypeOf } from '../../../formats/decks/media.ts';
import { button } from '../../shell/button.ts';
import type { IconName } from '../../shell/icons.ts';
import { notice } from '../../shell/notices.ts';
import type { AnswerIntent, Button } from '../../shell/page.ts';
import type { Sheet } from '../../shell/sheet.ts';
import { type TextField, textField } from '../text-field.ts';
import type { EditorContext } from './context.ts';
import {
  type Crop,
  type FilePicker,
  type FilesIntent,
  filePicker,
  type PickedFile,
} from './device.ts';
import type { Draft, SidePlace } from './draft.ts';
import { labelOfSide } from './draft-screen.ts';
import { nameOfPhoto } from './imports.ts';
import { PictureSearch } from './picture-search.ts';
import type { PictureButton } from './pictures-sheet.ts';

const WHOLE: Crop = { zoom: 1, x: 0.5, y: 0.5 };
const SLIDERS = ['zoom', 'x', 'y'] as const;
const RANGES = { zoom: { min: 1, max: 4 }, x: { min: 0, max: 1 }, y: { min: 0, max: 1 } };

type Change = 'startCrop' | 'finishCrop' | 'removePicture' | 'removeSound';
type PictureIntent = { readonly type: 'choosePicture'; readonly id: string; readonly name: string };

export type MediaIntent =
  | { readonly type: 'changeMedia'; readonly change: Change }
  | FilesIntent<'choosePhoto'>
  | FilesIntent<'chooseSound'>
  | PictureIntent;

/** `picture` and `sound` are names of the device's files. */
export interface SideScreen {
  readonly kind: 'side';
  readonly picture: string | null;
  readonly choosePhoto: FilePicker<'choosePhoto'>;
  readonly crop: Button<MediaIntent> | null;
  readonly removePicture: Button<MediaIntent> | null;
  readonly search: TextField<AnswerIntent>;
  readonly found: readonly PictureButton<PictureIntent>[];
  readonly noneFound: string;
  readonly sound: string | null;
  readonly chooseSound: FilePicker<'chooseSound'>;
  readonly removeSound: Button<MediaIntent> | null;
  readonly name: TextField<AnswerIntent>;
  readonly problem: string;
  readonly done: Button;
}

/** It has sliders and not handles, so that it works by keyboard and with an unsteady hand. */
export interface CropScreen {
  readonly kind: 'crop';
  readonly picture: string;
  readonly crop: Crop;
  readonly sliders: readonly (TextField<AnswerIntent> & (typeof RANGES)['zoom'])[];
  readonly finish: Button<MediaIntent>;
}

/** Sets the picture, the sound and the name of one side of a pair. */
export class SideSheet implements Sheet<SideScreen | CropScreen> {
  readonly title: string;
  /** A photo may arrive after the pairs have moved, and another tab may move them at any time. */
  readonly findSide: () => SidePlace | undefined;
  /** It is `null` unless the picture is being cropped. */
  private crop: Crop | null = null;
  private problem = '';
  private readonly search: PictureSearch;

  constructor(
    private readonly context: EditorContext,
    private readonly draft: Draft,
    target: SidePlace,
  ) {
    this.findSide = draft.track(target);
    this.title = labelOfSide(target.place, target.side, context.app.texts);
    const pair = draft.deck.pairs[target.place];
    const words = [pair?.a.text ?? [], pair?.b.text ?? []].flat();
    this.search = new PictureSearch(context, draft.deck, words);
  }

  content(): SideScreen | CropScreen {
    const texts = this.context.app.texts.deckEditor;
    const { picture = null, sound = null, name = '' } = this.side;
    if (picture && this.crop) return this.cropScreen(picture, this.crop);
    const found = this.search.found();
    const change = (label: string, change: Change, icon: IconName): Button<MediaIntent> =>
      button(label, { type: 'changeMedia', change }, { icon });
    return {
      kind: 'side',
      picture,
      choosePhoto: filePicker(texts.choosePhoto, 'choosePhoto', 'photo'),
      crop: picture ? change(texts.crop, 'startCrop', 'crop') : null,
      removePicture: picture ? change(texts.removePicture, 'removePicture', 'remove') : null,
      search: textField(texts.findPicture, this.search.typed, { type: 'answer', field: 'search' }),
      found: found.map((each) => ({
        ...button(each.name, { type: 'choosePicture', ...each }),
        picture: each.id,
      })),
      noneFound: found.length > 0 ? '' : this.whyNoneFound(),
      sound,
      chooseSound: filePicker(texts.chooseSound, 'chooseSound', 'sound'),
      removeSound: sound ? change(texts.removeSound, 'removeSound', 'remove') : null,
      name: textField(
        texts.name,
        name,
        { type: 'answer', field: 'name' },
        { maxLength: MAX_TEXT_LENGTH },
      ),
      problem: this.problem,
      done: button(texts.done, { type: 'closeSheet' }, { look: 'primary' }),
    };
  }

  answer({ field, value }: AnswerIntent): void {
    if (field === 'search') this.search.typed = value;
    if (field === 'name') this.change({ name: clip(value, MAX_TEXT_LENGTH) || undefined });
    if (isOneOf(SLIDERS, field) && this.crop) this.crop = { ...this.crop, [field]: Number(value) };
  }

  act(intent: MediaIntent): void {
    const { app, redraw } = this.context;
    const fail = (): void => this.showProblem(app.texts.shell.notices.loadFailed);
    void this.carryOut(intent).catch(fail).then(redraw);
  }

  private whyNoneFound(): string {
    const { shell, deckEditor } = this.context.app.texts;
    const { state, typed } = this.search;
    if (state === 'failed') return shell.notices.loadFailed;
    return state === 'ready' && typed.trim() ? deckEditor.noPictures : '';
  }

  private get side(): Side {
    const found = this.findSide();
    return (found && this.draft.deck.pairs[found.place]?.[found.side]) ?? {};
  }

  private async carryOut(intent: MediaIntent): Promise<void> {
    const { device } = this.context;
    const { crop, side } = this;
    if (intent.type === 'choosePicture') {
      // A side's text already names it.
      this.change({
        picture: builtInPicture(intent.id),
        name: side.text ? undefined : intent.name,
      });
    } else if (intent.type !== 'changeMedia') {
      const [file] = intent.files;
      if (file) await this[intent.type](file);
    } else if (intent.change === 'removePicture') {
      this.change({ picture: undefined });
    } else if (intent.change === 'removeSound') {
      this.change({ sound: undefined });
    } else if (intent.change === 'startCrop') {
      this.crop = WHOLE;
    } else if (crop && side.picture) {
      await this.attach('picture', await device.crop(side.picture, crop));
    }
  }

  private async choosePhoto(file: PickedFile): Promise<void> {
    const { app, device } = this.context;
    const bytes = await device.readPhoto(file).catch(() => undefined);
    if (bytes) await this.attach('picture', bytes, nameOfPhoto(file));
    else this.showProblem(app.texts.deckEditor.badPhoto(file.name));
  }

  private async chooseSound(file: PickedFile): Promise<void> {
    const { app, device } = this.context;
    const { notices, badSound } = app.texts.deckEditor;
    if (file.size > MAX_BYTES)
      return this.showProblem(notices.tooBig(file.name, MAX_BYTES / MEGABYTE));
    const bytes = await device.readFile(file).catch(() => undefined);
    if (!bytes) this.showProblem(notices.cannotRead(file.name));
    else if (mediaTypeOf(bytes)?.startsWith('audio/')) await this.attach('sound', bytes);
    else this.showProblem(badSound(file.name));
  }

  private async attach(kind: 'picture' | 'sound', bytes: Uint8Array, name?: string): Promise<void> {
    const file = await this.context.device.files.add(bytes);
    this.change({ [kind]: file, name: name ?? this.side.name });
    this.showProblem('');
  }

  /** The crop ends, since only the sheet's first view has a place for a problem. */
  private showProblem(problem: string): void {
    this.problem = problem;
    this.crop = null;
  }

  private change(parts: Side): void {
    const found = this.findSide();
    if (found) this.draft.setSide(found.place, found.side, parts);
    else this.context.report(notice('deckEditor', 'pairChanged'));
  }

  private cropScreen(picture: string, crop: Crop): CropScreen {
    const texts = this.context.app.texts.deckEditor;
    return {
      kind: 'crop',
      picture,
      crop,
      sliders: SLIDERS.map((field) => ({
        ...textField(texts.cropping[field], `${crop[field]}`, { type: 'answer', field }),
        ...RANGES[field],
      })),
      finish: button(
        texts.crop,
        { type: 'changeMedia', change: 'finishCrop' },
        { look: 'primary' },
      ),
    };
  }
}
