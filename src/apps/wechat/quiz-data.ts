import type { QuizScreen } from '../../client/quiz/index.ts';
import { cardData, shownFace } from './card-data.ts';

/** A quiz as `parts/quiz.wxml` reads it. */
export function quizData<Intent>(quiz: QuizScreen<Intent>): QuizScreen<Intent> {
  const { question, game } = quiz;
  const { prompt, feedback } = question ?? {};
  return {
    ...quiz,
    question: question && {
      ...question,
      prompt: prompt ? shownFace(prompt) : null,
      feedback: feedback
        ? { ...feedback, answer: feedback.answer && shownFace(feedback.answer) }
        : null,
      columns: question.columns.map((tiles) =>
        tiles.map((tile) => ({ ...tile, face: shownFace(tile.face) })),
      ),
    },
    game: game && cardData(game),
  };
}
