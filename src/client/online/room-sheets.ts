import type { Texts } from '../../locales/texts.ts';
import { button } from '../shell/button.ts';
import type { Button } from '../shell/page.ts';
import type { Sheet } from '../shell/sheet.ts';
import type { CurrentBoard } from './current-board.ts';
import { NicknameField, type NicknameModel } from './entry.ts';
import type { InvitationModel } from './invitation.ts';
import type { Confirmation } from './kind.ts';

export type RoomSheetContent =
  | { readonly kind: 'invitation'; readonly invitation: InvitationModel }
  | { readonly kind: 'nickname'; readonly nickname: NicknameModel }
  | { readonly kind: 'confirmation'; readonly replies: readonly Button[] };

/** Other people change a room, so its sheets close by themselves once they no longer apply. */
export interface RoomSheet extends Sheet<RoomSheetContent> {
  stillApplies(): boolean;
}

/** The invitation closes when the last seat is taken, or the game starts without it. */
export function invitationSheet(
  current: CurrentBoard,
  invitation: () => InvitationModel,
  texts: Texts,
): RoomSheet {
  const wasWaiting = current.board.waitsForPlayers;
  return {
    title: texts.room.invite,
    content: () => ({ kind: 'invitation', invitation: invitation() }),
    stillApplies: () => current.board.waitsForPlayers || !wasWaiting,
  };
}

export function nicknameSheet(
  current: CurrentBoard,
  rename: (name: string) => void,
  texts: Texts,
): RoomSheet {
  const field = new NicknameField(current.nickname ?? '', rename);
  return {
    title: texts.room.nickname,
    content: () => ({ kind: 'nickname', nickname: field.model(texts) }),
    answer: (intent) => field.answer(intent),
    submit() {
      field.save();
      return true;
    },
    stillApplies: () => current.nickname !== null,
  };
}

/** A question never outlasts the board that asked it. */
export function confirmationSheet(
  current: CurrentBoard,
  confirmation: Confirmation,
  texts: Texts,
): RoomSheet {
  const { board } = current;
  const replies = [
    button(confirmation.yes, { type: 'submit' }, { look: 'primary' }),
    button(texts.room.cancel, { type: 'closeSheet' }, { look: 'outlined' }),
  ];
  return {
    title: confirmation.question,
    content: () => ({ kind: 'confirmation', replies }),
    submit() {
      confirmation.onYes();
      return true;
    },
    stillApplies: () => current.board === board && confirmation.stillApplies(),
  };
}
