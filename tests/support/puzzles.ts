import { vi } from 'vitest';
import { createLearnPage } from '../../src/client/learn/index.ts';
import { createProgressPage } from '../../src/client/progress/index.ts';
import { createPuzzlesPage } from '../../src/client/puzzles/index.ts';
import { loadPuzzle } from '../../src/puzzles/load.ts';
import { testApp } from './host.ts';
import { userOf } from './user.ts';

/** Someone at a lesson or a puzzle. */
function solverAt(world, user) {
  const game = () => user.screen().game;
  const points = () => game().board.rows.flat();
  const tap = (point, by = 'pointer') => user.send({ type: 'tapPoint', point, by });
  /** Waits for whatever is being fetched. */
  const loaded = async () => {
    await vi.dynamicImportSettled();
    await new Promise((resolve) => setImmediate(resolve));
  };
  const play = async (moves) => {
    for (const move of moves.split(' ')) {
      tap(move);
      await world.settle(() => !/Thinking|思考中/.test(game().statusLine));
    }
  };
  return {
    ...{ ...world, user, game, tap, play, loaded },
    async press(label) {
      user.press(label);
      await loaded();
    },
    /** The numbered stones, in their order. */
    numbered: () =>
      points()
        .filter(({ caption }) => caption)
        .sort((one, other) => one.caption - other.caption)
        .map(({ name }) => name),
    marked: (wanted) => points().flatMap(({ name, mark }) => (mark === wanted ? name : [])),
  };
}

/** `world` is a `testApp`, so that several pages can be opened on one device. */
export async function openPuzzles(query = {}, world = testApp(), revisits = undefined) {
  const page = await createPuzzlesPage(world.app, world.engine);
  const person = solverAt(world, userOf(page, { page: 'puzzles', query, revisits }));
  await vi.waitUntil(person.game, { timeout: 20_000, interval: 1 });
  const id = () => person.user.screen().share.route.query.id;
  return {
    ...person,
    id,
    /** Plays the stored solution of one of the bank's puzzles. */
    async solve() {
      const { solution } = await loadPuzzle(id());
      await person.play(solution.filter((_, ply) => ply % 2 === 0).join(' '));
    },
  };
}

export async function openLearn(query = {}, world = testApp(), revisits = undefined) {
  return solverAt(
    world,
    userOf(await createLearnPage(world.app), { page: 'learn', query, revisits }),
  );
}

export async function openProgress(world = testApp(), query = {}) {
  const user = userOf(await createProgressPage(world.app, true), { page: 'progress', query });
  const section = (heading) => user.screen().sections.find((each) => each.heading === heading);
  return { ...user, section };
}

/** Adds a player, who is then the one playing. The first time, `own` names the one before. */
export async function addPlayer(world, name, own) {
  const user = await openProgress(world);
  user.press(own ? 'Someone else plays here too' : 'Add a player');
  if (own) user.answer('Who has played so far?', own);
  user.answer('The new player’s name', name);
  user.press('Add');
  return user;
}
