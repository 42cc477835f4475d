// Safari plays an audio element, or speaks, only once a tap has asked it to. A card that an opponent
// turns follows no tap, so all cards share one element, and the user's taps unlock it beforehand.

import type { OwnFace } from '../../../decks/deck-part.ts';
import { baseLanguage } from '../../../decks/language.ts';

const VOICES_MS = 400;

const audio = new Audio();
/** Other browsers speak without this, and some would start a speech service for nothing. */
let isSpeechLocked = navigator.vendor.startsWith('Apple');

for (const tap of ['touchend', 'click']) addEventListener(tap, unlock, true);

function unlock(): void {
  if (audio.paused) {
    audio.removeAttribute('src');
    audio.load();
  }
  if (isSpeechLocked) window.speechSynthesis?.speak(new SpeechSynthesisUtterance(''));
  isSpeechLocked = false;
}

export function playFile(url: string): void {
  silence();
  audio.src = url;
  // A browser refuses a format that it lacks, and any sound before the first tap.
  audio.play().catch(() => undefined);
}

/** Finds only a voice on the device, because the others send the text to a server. */
export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const voices = window.speechSynthesis?.getVoices().filter(({ localService }) => localService);
  const speaks = (tag: string) => (voice: SpeechSynthesisVoice) =>
    `${voice.lang.replace('_', '-')}-`.toLowerCase().startsWith(`${tag}-`.toLowerCase());
  // A Cantonese voice is `zh` too, and often comes first.
  const tags = [language === 'zh' ? 'zh-CN' : language, baseLanguage(language)];
  return tags.map((tag) => voices?.find(speaks(tag))).find(Boolean);
}

/** Chrome lists its voices only some time after it is first asked, and never if it has none. */
export function voicesListed(): Promise<unknown> {
  return new Promise((resolve) => {
    if (!window.speechSynthesis || speechSynthesis.getVoices().length > 0) return resolve(null);
    speechSynthesis.addEventListener?.('voiceschanged', resolve, { once: true });
    setTimeout(resolve, VOICES_MS);
  });
}

export function speak({ text, language }: OwnFace): void {
  silence();
  const voice = language && voiceFor(language);
  if (!text || !voice) return;
  const words = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(words, { voice, lang: voice.lang }));
}

function silence(): void {
  audio.pause();
  window.speechSynthesis?.cancel();
}
