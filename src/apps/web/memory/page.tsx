import { createMemoryPage, type MemoryDevice } from '../../../client/memory/index.ts';
import type { App } from '../../../client/shell/index.ts';
import { type View, viewOf } from '../view.tsx';
import { type LoadArt, loadBuiltInArt } from './art.tsx';
import { MemoryView } from './view.tsx';

export async function openView(app: App): Promise<View> {
  // The code for the user's own decks is fetched only for someone who has a use for it.
  const ownDecks = async () => (await import('../decks/own-decks.ts')).openOwnDecks(app);
  const loadArt: LoadArt = async ({ pictures, files }) =>
    files ? (await ownDecks()).loadArt(files) : loadBuiltInArt(pictures);
  const hasVoice = (): unknown => window.speechSynthesis?.getVoices()[0];
  const device: MemoryDevice = {
    openDealer: async () => (await ownDecks()).dealer,
    say: async (face) =>
      page.screen().game.art.files
        ? (await ownDecks()).memory.say(face)
        : hasVoice() && (await import('../decks/speaker.ts')).speak(face),
  };
  // Chrome lists its voices only some time after it is first asked.
  hasVoice();
  const page = await createMemoryPage(app, device);
  return viewOf(page, (props) => <MemoryView {...props} loadArt={loadArt} />);
}
