import type { Cue } from '../../client/shell/index.ts';
import { NOTE_GAP_SECONDS, SOUNDS } from '../../client/sounds/index.ts';

let speaker: WechatMinigame.WebAudioContext | undefined;

export function playSound(cue: Cue): void {
  speaker ??= wx.createWebAudioContext();
  // A call, or a visit to a chat, suspends it.
  if (speaker.state !== 'running') void speaker.resume();
  const { notes, seconds, volume } = SOUNDS[cue];
  for (const [place, frequency] of notes.entries()) {
    const start = speaker.currentTime + place * NOTE_GAP_SECONDS;
    const [tone, fade] = [speaker.createOscillator(), speaker.createGain()];
    tone.type = 'triangle';
    tone.frequency.value = frequency;
    fade.gain.setValueAtTime(volume, start);
    fade.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(fade);
    fade.connect(speaker.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
