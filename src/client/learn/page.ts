import { isOneOf } from '../../core/list.ts';
import { LESSON_NAMES, type LessonName } from '../../puzzles/course.ts';
import { LESSONS } from '../../puzzles/lessons.ts';
import { currentLearner } from '../learners/learner.ts';
import { hasDone, nextLesson } from '../learners/lessons.ts';
import type { SolverIntent } from '../puzzles/solver.ts';
import type { App } from '../shell/app.ts';
import { BasePage, type PageContent } from '../shell/base-page.ts';
import { link } from '../shell/button.ts';
import { choice, type Form, formSheet } from '../shell/form.ts';
import { notice } from '../shell/notices.ts';
import type { Page } from '../shell/page.ts';
import { isGamePage, type Route } from '../shell/route.ts';
import { LessonStep, openStepOf } from './lesson-step.ts';
import { type LearnPageIntent, type LearnPageScreen, learnContent } from './screen.ts';

export async function createLearnPage(app: App): Promise<Page<LearnPageScreen, LearnPageIntent>> {
  await Promise.all([
    app.loadTexts('learn', 'solving', 'progress', 'gomoku'),
    app.collection.open(),
  ]);
  return new LearnPage(app);
}

class LearnPage extends BasePage<LearnPageScreen, LearnPageIntent> {
  private current = this.stepOf();

  override setVisible(visible: boolean): void {
    // Someone else may have been chosen in another tab.
    if (visible && this.current.learner.id !== currentLearner(this.app).id) this.open();
    this.current.solver.setVisible(visible);
  }

  protected content(): PageContent<LearnPageScreen> {
    return { ...learnContent(this.current, this.app), sound: this.soundButton() };
  }

  protected act(intent: LearnPageIntent): void {
    const { app, current } = this;
    const { lesson, place, step, solver } = current;
    if (intent.type === 'go') this.go(intent.by);
    else if (intent.type === 'restart') this.open(lesson, place);
    else if (intent.type === 'pickColour') current.pick(intent.colour);
    else if (intent.type === 'openLessons')
      this.sheet = formSheet(app, app.texts.learn.lessons, this.lessonsForm());
    else if (!step.asksColour) solver.send(intent as SolverIntent);
  }

  protected override onEnter(route: Route): void {
    if (!isGamePage(route)) return;
    const [lesson, place] = (route.revisits ?? route.query?.lesson)?.split('.') ?? [];
    const isKnown = isOneOf(LESSON_NAMES, lesson);
    if (lesson !== undefined && !isKnown) this.app.notify(notice('learn', 'noSuchLesson'));
    if (isKnown) this.open(lesson, LESSONS[lesson][Number(place)] && Number(place));
    else this.open();
  }

  protected override onLeave(): void {
    this.current.solver.setVisible(false);
    this.app.dismiss('noSuchLesson');
  }

  /** Moves by one step, into the neighbouring lesson if need be. */
  private go(by: 1 | -1): void {
    const { lesson, place } = this.current;
    const neighbour = LESSON_NAMES[LESSON_NAMES.indexOf(lesson) + by];
    if (LESSONS[lesson][place + by]) this.open(lesson, place + by);
    else if (neighbour) this.open(neighbour, by === 1 ? 0 : LESSONS[neighbour].length - 1);
  }

  private lessonsForm(): Form {
    const { app } = this;
    const { learner } = this.current;
    const texts = app.texts.learn;
    let chosen = this.current.lesson;
    const nameOf = (lesson: LessonName): string =>
      `${LESSON_NAMES.indexOf(lesson) + 1}. ${texts.course[lesson].title}${hasDone(learner, lesson) ? ' ✓' : ''}`;
    const choose = (lesson: LessonName): void => {
      chosen = lesson;
    };
    return {
      submitLabel: texts.goToLesson,
      links: [link(app.texts.progress.title, { page: 'progress' }, { look: 'link' })],
      rows: () => [
        [
          choice('list', {
            label: texts.lesson,
            values: LESSON_NAMES,
            value: chosen,
            nameOf,
            choose,
          }),
        ],
      ],
      submit: () => {
        this.open(chosen);
        return null;
      },
    };
  }

  /** A reload stays on the step, and a new visit goes to the next one that is not done. */
  private open(lesson?: LessonName, place?: number): void {
    this.current.solver.setVisible(false);
    this.current = this.stepOf(lesson, place);
    const revisits = `${this.current.lesson}.${this.current.place}`;
    this.app.host.navigate({ page: 'learn', revisits }, 'rewrite');
    this.redraw();
  }

  private stepOf(named?: LessonName, place?: number): LessonStep {
    const { app, redraw } = this;
    const learner = currentLearner(app);
    const lesson = named ?? nextLesson(learner) ?? LESSON_NAMES[0];
    return new LessonStep({ app, redraw }, learner, lesson, place ?? openStepOf(learner, lesson));
  }
}
