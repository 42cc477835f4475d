import * as v from 'valibot';
import type { Result } from '../core/result.ts';
import type { Contest, ContestView } from './contest.ts';
import type { CommonView } from './view.ts';

/** A picture or sound that is uploaded with a room. */
export interface RoomFile {
  readonly name: string;
  readonly isPicture: boolean;
}

/** All that differs from one game's rooms to another's. `kinds/index.ts` lists the kinds. */
export interface RoomKind<Setup, Public, View extends ContestView> {
  /** Checks what the room's maker chose. A setup is stored, so old ones must stay readable. */
  readonly schema: v.GenericSchema<unknown, Setup>;
  /** Lists the files that the setup names, each once. A kind with no files leaves this out. */
  files?(setup: Setup): RoomFile[];
  /** Gives the part of the setup that everyone may see, `game` included. */
  publicSetup(setup: Setup): Public;
  /** Makes the contest, or refuses a setup that cannot be played. Only the server calls it. */
  open(setup: Setup): Result<Contest<unknown, View>>;
}

/** All that a client is told about a room of this kind. */
export type RoomViewOf<Kind> =
  Kind extends RoomKind<infer _Setup, infer Public, infer View>
    ? CommonView & Public & View
    : never;

export function integerBetween(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}
