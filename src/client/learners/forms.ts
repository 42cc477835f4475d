import { plainText } from '../../core/typed-text.ts';
import type { App } from '../shell/app.ts';
import { type Control, type Form, text } from '../shell/form.ts';
import { type Notice, notice } from '../shell/notices.ts';
import { allLearners, LEARNER, Learner, MAX_NAME_LENGTH } from './learner.ts';

/** The first time, it also asks who has been playing so far. */
export function addForm(app: App, current: Learner): Form {
  const texts = app.texts.progress;
  const asksOwn = current.name === '';
  const names = { ownName: '', newName: '' };
  const field = (key: keyof typeof names): Control =>
    text(texts[key], names[key], (typed) => {
      names[key] = typed;
    });
  return {
    submitLabel: texts.add,
    rows: () => [...(asksOwn ? [[field('ownName')]] : []), [field('newName')]],
    submit() {
      const { ownName: own, newName: added } = names;
      const taken = allLearners(app).map(({ name }) => name);
      const refusal = (asksOwn && refusalOf(own, taken)) || refusalOf(added, [...taken, own]);
      if (refusal) return refusal;
      if (asksOwn) current.rename(own.trim());
      const learner = new Learner(app, `${LEARNER}:${app.host.newId()}`);
      learner.rename(added.trim());
      learner.choose();
      return null;
    },
  };
}

export function renameForm(app: App, learner: Learner): Form {
  const { library } = app.texts;
  let { name } = learner;
  const type = (typed: string): void => {
    name = typed;
  };
  return {
    submitLabel: library.save,
    rows: () => [[text(library.name, name, type)]],
    submit() {
      const others = allLearners(app).filter(({ id }) => id !== learner.id);
      const refusal = refusalOf(
        name,
        others.map((each) => each.name),
      );
      if (!refusal) learner.rename(name.trim());
      return refusal;
    },
  };
}

export function removeForm({ texts }: App, learner: Learner): Form {
  return {
    submitLabel: texts.progress.moveToBin,
    rows: () => [],
    submit() {
      learner.remove();
      return null;
    },
  };
}

function refusalOf(typed: string, taken: readonly string[]): Notice | null {
  const name = typed.trim();
  if (name === '') return notice('progress', 'noName');
  if (Array.from(name).length > MAX_NAME_LENGTH)
    return notice('progress', 'longName', MAX_NAME_LENGTH);
  return taken.map(plainText).includes(plainText(name))
    ? notice('progress', 'nameTaken', name)
    : null;
}
