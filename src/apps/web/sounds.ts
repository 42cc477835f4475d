import type { Cue } from '../../client/shell/index.ts';
import { NOTE_GAP_SECONDS, SOUNDS, type Sound } from '../../client/sounds/index.ts';

let speaker: AudioContext | undefined;

// Safari lets sound start only within a tap, and a room's sounds come later, with the server's answer.
for (const tap of ['touchend', 'click']) addEventListener(tap, wake);

function wake(): void {
  if (speaker?.state !== 'running') void speaker?.resume();
}

export function playSound(cue: Cue): void {
  if (!('AudioContext' in window)) return;
  wake();
  // The sound waits until the move is on screen.
  requestAnimationFrame(() => setTimeout(() => play(SOUNDS[cue])));
}

function play({ notes, seconds, volume }: Sound): void {
  speaker ??= new AudioContext();
  const detune = (Math.random() - 0.5) * 120;
  for (const [place, frequency] of notes.entries()) {
    const start = speaker.currentTime + place * NOTE_GAP_SECONDS;
    const tone = new OscillatorNode(speaker, { type: 'triangle', frequency, detune });
    const fade = new GainNode(speaker);
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(fade).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
