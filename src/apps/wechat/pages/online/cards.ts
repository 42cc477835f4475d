import type { CardDevice } from '../../../../client/online/index.ts';
import { memoryDevice } from '../../own-decks.ts';

let playing: WechatMiniprogram.InnerAudioContext | null = null;

function silence(): void {
  playing?.destroy();
  playing = null;
}

export const cardDevice: CardDevice = {
  openDecks: async () => ({ dealer: await memoryDevice.openDealer() }),
  silence,
  say({ sound }) {
    if (!sound) return;
    silence();
    playing = wx.createInnerAudioContext();
    playing.src = sound;
    playing.play();
  },
};
