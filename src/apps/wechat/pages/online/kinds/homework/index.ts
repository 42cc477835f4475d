import {
  homeworkKind,
  type PupilScreen,
  type TeacherScreen,
} from '../../../../../../client/online/kinds/homework/index.ts';
import { quizData } from '../../../../quiz-data.ts';
import { cardDevice } from '../../cards.ts';
import { invitationData } from '../../invitation-data.ts';
import { saveFile } from '../../save-file.ts';

export const kind = homeworkKind({
  ...cardDevice,
  saveFile,
  canSay: ({ sound }) => Boolean(sound),
});

/** A teacher gets the invitation and who has finished. The table of words needs a larger screen. */
export function data(screen: PupilScreen | TeacherScreen): PupilScreen | TeacherScreen {
  if (screen.role === 'pupil') return { ...screen, quiz: screen.quiz && quizData(screen.quiz) };
  const { invitation, table } = screen;
  return {
    ...screen,
    invitation: invitation && invitationData(invitation),
    table: table && { ...table, rows: table.rows.map((row) => ({ ...row, cells: [] })) },
  };
}
