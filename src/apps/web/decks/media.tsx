import './media.css';
import { textScale } from '../../../play/decks/fit.ts';
import type { OwnFace } from '../../../play/memory/deck-part.ts';
import type { Art } from '../memory/art.tsx';
import { Icon } from '../ui/icon.tsx';

/** Shows and plays the faces of users' decks. */
export class Media {
  private urls = new Map<string | undefined, string | undefined>();
  private playing: HTMLAudioElement | undefined;

  constructor(private readonly urlOf: (file: string) => Promise<string | undefined>) {}

  /** Loads the files first, so that turning a card never waits. */
  async artFor(faces: readonly OwnFace[]): Promise<Art> {
    // Chrome lists its voices only some time after the first call.
    if (faces.some(({ language }) => language)) window.speechSynthesis?.getVoices();
    const names = faces.flatMap(({ picture, sound }) => [picture ?? [], sound ?? []].flat());
    const loaded = names.map(async (name) => [name, await this.urlOf(name)] as const);
    const urls = new Map<string | undefined, string | undefined>(await Promise.all(loaded));
    this.urls = urls;
    return ({ own, name }, aspect) => {
      const picture = urls.get(own?.picture);
      // A card whose file has been lost shows its name, and so can still be matched.
      const text = own?.text || (picture || urls.get(own?.sound) ? '' : name);
      return (
        <span class="own" style={{ '--scale': textScale({ text, picture }, aspect) }}>
          {picture && <img src={picture} alt="" draggable={false} />}
          {text && (
            <span dir="auto" lang={own?.language}>
              {text}
            </span>
          )}
          {own?.sound && <Icon name="sound" />}
        </span>
      );
    };
  }

  say({ sound, text, language }: OwnFace): void {
    this.playing?.pause();
    window.speechSynthesis?.cancel();
    const url = this.urls.get(sound);
    const voice = language && voiceFor(language);
    if (url) {
      this.playing = new Audio(url);
      // A browser refuses a format that it lacks, and any sound before the first tap.
      this.playing.play().catch(() => undefined);
    } else if (text && voice) {
      const words = new SpeechSynthesisUtterance(text);
      speechSynthesis.speak(Object.assign(words, { voice, lang: voice.lang }));
    }
  }
}

/** Only a voice on the device: the others send the text to a server. */
export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const voices = window.speechSynthesis?.getVoices().filter(({ localService }) => localService);
  const speaks = (tag: string) => (voice: SpeechSynthesisVoice) =>
    `${voice.lang.replace('_', '-')}-`.toLowerCase().startsWith(`${tag}-`.toLowerCase());
  return voices?.find(speaks(language)) ?? voices?.find(speaks(language.replace(/-.*/, '')));
}
