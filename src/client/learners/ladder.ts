// A learner's results against each of the computer's levels.
import * as v from 'valibot';
import { LEVELS } from '../../engine/levels.ts';
import type { App } from '../shell/app.ts';
import { allLearners, currentLearner, entriesOf, type Learner } from './learner.ts';

const STARTS = 'starts';
const GAMES = 'games';
/** This many wins in the latest games lead up a level, and this many losses in a row lead down. */
const DUE = { games: 4, wins: 3, losses: 3 };

const ResultSchema = v.object({
  level: v.picklist(LEVELS.map((_, place) => place + 1)),
  outcome: v.picklist(['won', 'lost', 'drawn']),
  at: v.number(),
});

type GameResult = v.InferOutput<typeof ResultSchema>;
export type Score = Readonly<Record<GameResult['outcome'], number>>;

/** A game is known by the computer's seed, which an Undo after the end does not change. */
export function noteStart(learner: Learner, seed: number, at: number): void {
  learner.note(STARTS, { [seed]: at });
}

/** Starts are noted only where a device is shared, so any other game is the first learner's. */
export function ownerOfGame(app: App, seed: number): Learner {
  const startOf = (learner: Learner): number => learner.entry(STARTS, `${seed}`, v.number()) ?? -1;
  const startedLater = (one: Learner, other: Learner): Learner =>
    startOf(other) > startOf(one) ? other : one;
  const all = allLearners(app);
  return all.reduce(startedLater, all[0] ?? currentLearner(app));
}

export function hasResult(learner: Learner, seed: number): boolean {
  return learner.topic(GAMES)?.[seed] !== undefined;
}

export function noteResult(learner: Learner, seed: number, result: GameResult): void {
  learner.note(GAMES, { [seed]: result });
}

/** It is `undefined` for a level that was never played. */
export function scoreAt(learner: Learner, level: number): Score | undefined {
  const outcomes = outcomesAt(learner, level);
  const count = (outcome: string): number => outcomes.filter((each) => each === outcome).length;
  const score = { won: count('won'), lost: count('lost'), drawn: count('drawn') };
  return outcomes.length > 0 ? score : undefined;
}

/** The level to play after the games at this one. */
export function levelAfter(learner: Learner, level: number): number {
  const latest = outcomesAt(learner, level).slice(-DUE.games).reverse();
  const wins = latest.filter((outcome) => outcome === 'won').length;
  const losses = latest.slice(0, DUE.losses).filter((outcome) => outcome === 'lost').length;
  if (latest[0] === 'won' && wins >= DUE.wins) return Math.min(level + 1, LEVELS.length);
  return losses === DUE.losses ? Math.max(level - 1, 1) : level;
}

/** It follows from the latest game, and is `undefined` before the first. */
export function dueLevel(learner: Learner): number | undefined {
  const latest = resultsOf(learner).pop();
  return latest && levelAfter(learner, latest.level);
}

function outcomesAt(learner: Learner, level: number): GameResult['outcome'][] {
  return resultsOf(learner).flatMap((result) => (result.level === level ? result.outcome : []));
}

function resultsOf(learner: Learner): GameResult[] {
  return entriesOf(learner.topic(GAMES), ResultSchema).sort((one, other) => one.at - other.at);
}
