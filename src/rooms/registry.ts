// The types and values that follow from the list in `kinds/index.ts`.
import * as v from 'valibot';
import type { ContestView } from './contest.ts';
import * as kinds from './kinds/index.ts';
import type { RoomFile, RoomKind, RoomViewOf } from './room-kind.ts';

export type RoomKindName = keyof typeof kinds;
type AnyKind = (typeof kinds)[RoomKindName];

/** What a room's maker chose. */
export type RoomSetup = Readonly<v.InferOutput<AnyKind['schema']>>;
/** The part of a room's setup that everyone may see. */
export type PublicSetup = ReturnType<AnyKind['publicSetup']>;
/** All that a client is told about a room. `game` tells the kinds apart. */
export type RoomView = RoomViewOf<AnyKind>;

/** The names in alphabetical order. Node sorts the keys of a namespace, but a bundler may not. */
export const ROOM_KIND_NAMES = (Object.keys(kinds) as RoomKindName[]).sort();

const KINDS: Record<RoomKindName, RoomKind<RoomSetup, PublicSetup, ContestView>> = kinds;

export const RoomSetupSchema = v.union(ROOM_KIND_NAMES.map((name) => KINDS[name].schema));

export function kindOf(setup: RoomSetup): RoomKind<RoomSetup, PublicSetup, ContestView> {
  return KINDS[setup.game];
}

export function filesOf(setup: RoomSetup): RoomFile[] {
  return kindOf(setup).files?.(setup) ?? [];
}
