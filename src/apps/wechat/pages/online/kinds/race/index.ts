import { type RaceScreen, raceKind } from '../../../../../../client/online/kinds/race/index.ts';
import { cardData } from '../../../../card-data.ts';
import { cardDevice } from '../../cards.ts';
import { invitationData } from '../../invitation-data.ts';
import { saveFile } from '../../save-file.ts';

export const kind = raceKind({ ...cardDevice, saveFile });

export function data(screen: RaceScreen): RaceScreen {
  if (screen.shows === 'cards') return cardData(screen);
  return { ...screen, invitation: screen.invitation && invitationData(screen.invitation) };
}
