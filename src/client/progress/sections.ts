import { range } from '../../core/list.ts';
import { LEVELS } from '../../engine/levels.ts';
import { listingOf } from '../../puzzles/bank.ts';
import { LESSON_NAMES } from '../../puzzles/course.ts';
import { BANK_KINDS } from '../../puzzles/puzzle.ts';
import type { KeptDecks } from '../decks/kept/kept-decks.ts';
import { levelFor, newGameRoute } from '../gomoku/own-game.ts';
import { scoreAt } from '../learners/ladder.ts';
import type { Learner } from '../learners/learner.ts';
import { countLessonsDone, nextLesson } from '../learners/lessons.ts';
import { dailyLink, mistakesLink } from '../learners/links.ts';
import type { Section } from '../learners/players.ts';
import { historyOf } from '../learners/tries.ts';
import { Vocabulary } from '../practice/vocabulary.ts';
import { puzzlesOf, SET, setIn } from '../puzzles/kept-sets.ts';
import type { App } from '../shell/app.ts';
import { link } from '../shell/button.ts';

const PRIMARY = { look: 'primary' } as const;

export function sectionsOf(
  app: App,
  learner: Learner,
  keptDecks: KeptDecks,
  makesSets: boolean,
): Section[] {
  const sets = setsSection(app, learner, makesSets);
  const vocabulary = new Vocabulary(app, keptDecks, learner);
  return [
    ...(vocabulary.words().length > 0 ? [wordsSection(app, vocabulary)] : []),
    lessonsSection(app, learner),
    puzzlesSection(app, learner),
    computerSection(app, learner),
    ...(sets.links.length > 0 ? [sets] : []),
  ];
}

function wordsSection({ texts: { progress: texts } }: App, vocabulary: Vocabulary): Section {
  const due = vocabulary.due().length;
  return {
    heading: texts.words,
    summary: [texts.practised(vocabulary.words().length), due > 0 && texts.wordsDue(due)]
      .filter(Boolean)
      .join(' · '),
    rows: [],
    links: [link(texts.practise, { page: 'practice' }, PRIMARY)],
  };
}

function lessonsSection({ texts: { progress: texts } }: App, learner: Learner): Section {
  const next = nextLesson(learner);
  return {
    heading: texts.lessons,
    summary: texts.doneOf(countLessonsDone(learner), LESSON_NAMES.length),
    rows: [],
    links: [link(next ? texts.nextLesson : texts.lessonsAgain, { page: 'learn' }, next && PRIMARY)],
  };
}

function puzzlesSection(app: App, learner: Learner): Section {
  const { progress: texts, puzzles } = app.texts;
  const history = historyOf(app, learner);
  const solved = history.solved.flatMap((id) => listingOf(id)?.kind ?? []);
  const due = history.due(app.host.date()).length;
  const facts = [
    history.ratedCount > 0 && texts.rated(history),
    texts.solvedCount(solved.length),
    due > 0 && texts.toRetry(due),
  ];
  return {
    heading: texts.puzzles,
    summary: facts.filter(Boolean).join(' · '),
    rows: BANK_KINDS.filter((kind) => solved.includes(kind)).map((kind) => ({
      name: puzzles.kinds[kind],
      value: `${solved.filter((each) => each === kind).length}`,
    })),
    links: [link(puzzles.nextPuzzle, { page: 'puzzles' }, PRIMARY), dailyLink(app, learner)],
  };
}

function computerSection(app: App, learner: Learner): Section {
  const { progress: texts, gomoku } = app.texts;
  const level = levelFor(app, learner);
  const rows = range(LEVELS.length).flatMap((place) => {
    const score = scoreAt(learner, place + 1);
    return score
      ? { name: `${place + 1} · ${gomoku.levels[place]}`, value: texts.score(score) }
      : [];
  });
  const route = newGameRoute(app, learner);
  return {
    heading: gomoku.computer,
    summary: rows.length > 0 ? '' : texts.noGames,
    rows,
    links: [
      link(texts.playLevel(gomoku.levels[level - 1] ?? ''), route, PRIMARY),
      mistakesLink(app, learner),
    ],
  };
}

function setsSection(app: App, learner: Learner, makesSets: boolean): Section {
  const texts = app.texts.progress;
  const history = historyOf(app, learner);
  const kept = app.collection.list(SET).flatMap((item) => {
    const puzzles = puzzlesOf(setIn(item) ?? { title: '', problems: [] });
    const solved = puzzles.filter(({ puzzle }) => history.isSolved(puzzle.id)).length;
    const label = `${item.name || texts.untitledSet} · ${solved}/${puzzles.length}`;
    return puzzles.length > 0 ? link(label, { page: 'puzzles', query: { set: item.id } }) : [];
  });
  const make = makesSets ? [link(texts.makeSets, { page: 'sets' })] : [];
  return { heading: texts.sets, summary: '', rows: [], links: [...kept, ...make] };
}
