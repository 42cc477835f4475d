// The page's side of SCORM 1.2. A platform keeps the best score, and the practice that is under way.

/** What a platform lends to the page. Every value is text, and "true" means that a call worked. */
interface ScormApi {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
}

/** SCORM 1.2 has room for no more than this between visits. */
const MAX_SUSPENDED = 4096;

export class Platform {
  private readonly startedAt = Date.now();
  private best: number | null;

  private constructor(private readonly api: ScormApi) {
    const isCompleted = /completed|passed|failed/.test(api.LMSGetValue('cmi.core.lesson_status'));
    this.best = isCompleted ? Number(api.LMSGetValue('cmi.core.score.raw')) || 0 : null;
    this.commit(isCompleted ? {} : { 'core.lesson_status': 'incomplete' });
    addEventListener('pagehide', () => this.finish(), { once: true });
  }

  /** Gives `null` if the page was opened outside a platform. */
  static connect(): Platform | null {
    const api = apiAbove(window) ?? apiAbove(window.top?.opener ?? window.opener);
    return api && `${api.LMSInitialize('')}` === 'true' ? new Platform(api) : null;
  }

  get suspended(): string {
    return this.api.LMSGetValue('cmi.suspend_data');
  }

  /** A practice that is too long to keep starts again on the next visit. */
  suspend(json: string): void {
    // A platform need keep only ASCII.
    const ascii = json.replace(
      /[^ -~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
    this.commit({ suspend_data: ascii.length <= MAX_SUSPENDED ? ascii : '' });
  }

  report(score: number): void {
    this.best = Math.max(score, this.best ?? 0);
    this.commit({
      'core.score.min': '0',
      'core.score.max': '100',
      'core.score.raw': `${this.best}`,
      'core.lesson_status': 'completed',
    });
  }

  private finish(): void {
    this.commit({});
    this.api.LMSFinish('');
  }

  /** The time goes with every commit, because a closing window may get none through. */
  private commit(values: Readonly<Record<string, string>>): void {
    const time = new Date(Date.now() - this.startedAt).toISOString().slice(11, 19);
    const all = {
      ...values,
      'core.session_time': time,
      'core.exit': this.best === null ? 'suspend' : '',
    };
    for (const [name, value] of Object.entries(all)) this.api.LMSSetValue(`cmi.${name}`, value);
    this.api.LMSCommit('');
  }
}

function apiAbove(start: Window | null): ScormApi | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      if ('API' in frame && frame.API) return frame.API as ScormApi;
    } catch {
      // A frame of another site may lie between the page and its platform.
    }
  }
  return undefined;
}
