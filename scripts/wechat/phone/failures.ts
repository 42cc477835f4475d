export interface Failure {
  readonly errMsg: string;
  readonly errCode?: number;
}

export interface Callbacks<Outcome> {
  success?(outcome: Outcome): void;
  fail?(failure: Failure): void;
}

type Failures = Record<string, Failure | undefined>;

/** A test makes a call fail by putting the failure here, under the call's name. */
export const failures: Failures = {
  ...(globalThis as { failuresAtLaunch?: Failures }).failuresAtLaunch,
};

/**
 * An asynchronous `wx` call. Like WeChat's, it gives a promise if it has no callbacks. A failure
 * that nobody asked to hear of would be lost on a phone, so here it is an unhandled rejection.
 */
export function asyncCall<Options, Outcome>(
  name: string,
  run: (options: Options) => Outcome | Promise<Outcome>,
): (options: Options & Callbacks<Outcome>) => Promise<unknown> | undefined {
  return (options) => {
    const { success, fail } = options;
    const outcome = Promise.resolve().then(() =>
      failures[name] ? Promise.reject(failures[name]) : run(options),
    );
    if (!success && !fail) return outcome;
    // An exception is a fault in the program or the stand-in, and not a failure to report.
    void outcome.then(success, (failure) =>
      fail && !(failure instanceof Error) ? fail(failure) : Promise.reject(failure),
    );
    return undefined;
  };
}
