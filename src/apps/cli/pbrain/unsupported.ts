import { excerpt } from '../../../core/typed-text.ts';

/** Yixin-Board sends these unasked, around every move. With no database or blocked paths, silence is right. */
const NEEDS_NO_REPLY = /^yx(querydatabaseall|blockpathreset)/;

const MISSING_FEATURES: readonly (readonly [RegExp, string])[] = [
  [/^yx.*(database|db)/, 'has no database'],
  [/^yx(blockpath|forbid)/, 'can block single points only'],
  [/^yx(hashdump|hashload|showhashusage)/, 'cannot save, load or measure its hash table'],
  [/^yxsoosorv/, 'does not play Soosorv here: choose another rule'],
  [/^yx(draw|resign)/, 'plays every game to its end'],
];

/** Answers a run of lines that the engine has no command for, without flooding the manager's log. */
export class UnsupportedLines {
  /** A `yx` command may be followed by a path, or by points up to `done`. */
  private isInArguments = false;
  private lastReason: string | undefined;

  replyTo(command: string, text: string): string | null {
    if (command.startsWith('yx')) this.isInArguments = true;
    else if (this.isInArguments) {
      this.isInArguments = command !== 'done';
      return null;
    }
    if (NEEDS_NO_REPLY.test(command)) return null;
    const [, reason] = MISSING_FEATURES.find(([pattern]) => pattern.test(command)) ?? [];
    if (!reason) return `UNKNOWN ${excerpt(text)}`;
    // Yixin-Board sends a command for each key that is typed into its comment box.
    if (reason === this.lastReason) return null;
    this.lastReason = reason;
    // It would parse a message that starts with a word such as "database", and not show it.
    return `MESSAGE Pairfive ${reason}`;
  }

  /** A command that the engine does have ends the run. */
  reset(): void {
    this.isInArguments = false;
    this.lastReason = undefined;
  }
}
