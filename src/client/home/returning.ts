// What the home page says to someone who has been here before. A first visit does not load it.
import { LESSON_NAMES } from '../../puzzles/course.ts';
import { openKeptDecks } from '../decks/kept/kept-decks.ts';
import { describeGomoku } from '../gomoku/describe.ts';
import { ownerOfItem, ownGameRoute } from '../gomoku/own-game.ts';
import { hasOnlyAnswers } from '../learners/answers.ts';
import { currentLearner, type Learner, shownName } from '../learners/learner.ts';
import { countLessonsDone, nextLesson } from '../learners/lessons.ts';
import { countOpenMistakes, mistakesLink } from '../learners/links.ts';
import { hasDoneDaily, historyOf } from '../learners/tries.ts';
import { describeMemory, isGentle } from '../memory/describe.ts';
import { Vocabulary } from '../practice/vocabulary.ts';
import type { App } from '../shell/app.ts';
import { link } from '../shell/button.ts';
import type { GameName, Route } from '../shell/route.ts';
import type { HomeLinks, Section, Suggestion } from './links.ts';

const DESCRIBE = { memory: describeMemory, gomoku: describeGomoku };

export async function loadWelcome(app: App): Promise<(first: HomeLinks) => HomeLinks> {
  const [keptDecks] = await Promise.all([
    openKeptDecks(app),
    app.loadTexts('library', 'memory', 'gomoku', 'progress'),
  ]);
  return ({ sections, links }) => {
    const learner = currentLearner(app);
    const vocabulary = new Vocabulary(app, keptDecks, learner);
    const label = shownName(app, learner) || app.texts.progress.title;
    const progress = link(label, { page: 'progress' }, { icon: 'review' });
    return {
      sections: sections
        .map((section) => sectionFor(section, app, learner))
        .map((section) => withWords(section, app, vocabulary)),
      links: learner.item ? [...links, progress] : links,
    };
  };
}

function sectionFor(section: Section, app: App, learner: Learner): Section {
  const game = section.game.intent.route.page as GameName;
  const unfinished = unfinishedGame(game, app, learner);
  if (game !== 'gomoku' || !learner.item || hasOnlyAnswers(learner))
    return { ...section, suggestion: unfinished };
  const { isProvisional, rating } = historyOf(app, learner);
  const isShared = shownName(app, learner) !== '';
  const lessons = countLessonsDone(learner);
  const notes: Partial<Record<Route['page'], string | false>> = {
    learn: lessons > 0 && `${lessons}/${LESSON_NAMES.length}`,
    puzzles: !isProvisional && `${rating}`,
  };
  const links = section.links.map((each) => ({
    ...each,
    ...(isShared &&
      each.intent.route.page === 'gomoku' &&
      link(each.label, ownGameRoute(app, learner))),
    label: [each.label, notes[each.intent.route.page]].filter(Boolean).join(' '),
  }));
  return { ...section, links, suggestion: unfinished ?? practiceFor(app, learner) };
}

/** Words that are due come before an unfinished game, which Memory's own link still opens. */
function withWords(section: Section, { texts }: App, vocabulary: Vocabulary): Section {
  if (section.game.intent.route.page !== 'memory') return section;
  if (vocabulary.own.length === 0 && vocabulary.words().length === 0) return section;
  const due = vocabulary.due().length;
  const practise = link(texts.progress.practise, { page: 'practice' });
  return {
    ...section,
    suggestion:
      due > 0 ? { ...practise, summary: texts.progress.wordsDue(due) } : section.suggestion,
    links: [...section.links, { ...practise, icon: 'hint' }],
  };
}

/** The unfinished game that was played last, can be read, and is not another learner's. */
function unfinishedGame(game: GameName, app: App, learner: Learner): Suggestion | null {
  const { collection, texts } = app;
  for (const item of collection.list(game)) {
    // Gentle's own link goes on with its game.
    if (item.isOver || isGentle(item)) continue;
    if (game === 'gomoku' && (ownerOfItem(app, item) ?? learner).id !== learner.id) continue;
    const description = DESCRIBE[game](item, texts);
    const outcome = description?.outcome?.();
    if (!description || outcome === undefined) continue;
    const summary = [item.name, outcome].filter(Boolean).join(' · ');
    return { ...link(texts.library.carryOn, description.route), summary };
  }
  return null;
}

/** A course that has begun comes first, then today's puzzle, and then what was missed. */
function practiceFor(app: App, learner: Learner): Suggestion | null {
  const texts = app.texts.progress;
  const lesson = nextLesson(learner);
  const due = historyOf(app, learner).due(app.host.date()).length;
  const toRetry = due > 0 ? texts.toRetry(due) : '';
  if (lesson && countLessonsDone(learner) > 0) {
    const summary = texts.lessonOf(LESSON_NAMES.indexOf(lesson) + 1, LESSON_NAMES.length);
    return { ...link(texts.nextLesson, { page: 'learn' }), summary };
  }
  if (!hasDoneDaily(app, learner))
    return { ...link(texts.daily, { page: 'puzzles', query: { daily: '1' } }), summary: toRetry };
  if (due > 0) return { ...link(texts.puzzles, { page: 'puzzles' }), summary: toRetry };
  return countOpenMistakes(app, learner) > 0
    ? { ...mistakesLink(app, learner), summary: '' }
    : null;
}
