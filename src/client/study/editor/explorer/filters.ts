import { plainText } from '../../../../core/typed-text.ts';
import type { GameFilter } from '../../../../formats/explorer/explore.ts';
import { RULE_NAMES, type Rule } from '../../../../games/gomoku/rules.ts';
import type { App } from '../../../shell/app.ts';
import { type Control, choice, number, text } from '../../../shell/form.ts';

const YEARS = ['firstYear', 'lastYear'] as const;

/** The explorer's filters, as they are typed. */
export class Filters {
  private readonly typed = { player: '', firstYear: '', lastYear: '' };
  private rule: Rule | null = null;

  constructor(
    private readonly app: App,
    private readonly onChange: () => void,
  ) {}

  get filter(): GameFilter {
    const [firstYear, lastYear] = YEARS.map((name) => yearIn(this.typed[name]));
    const player = this.typed.player.trim() || undefined;
    return { player, firstYear, lastYear, rule: this.rule ?? undefined };
  }

  get isInUse(): boolean {
    return Object.values(this.filter).some((value) => value !== undefined);
  }

  /** The first year that was typed and cannot be read. */
  get badYear(): string | undefined {
    return YEARS.map((name) => this.typed[name].trim()).find((year) => year && !yearIn(year));
  }

  controls(): Control[] {
    const { explorer: words, gomoku } = this.app.texts;
    const field = (kind: typeof text, name: keyof Filters['typed']): Control =>
      kind(words[name], this.typed[name], (typed) => {
        this.typed[name] = typed;
        this.onChange();
      });
    const rule = choice('list', {
      label: words.rule,
      values: [null, ...RULE_NAMES],
      value: this.rule,
      nameOf: (each) => (each ? gomoku.rules[each] : words.anyRule),
      choose: (each) => {
        this.rule = each;
        this.onChange();
      },
    });
    return [field(text, 'player'), rule, ...YEARS.map((name) => field(number, name))];
  }
}

function yearIn(typed: string): number | undefined {
  return /^[1-9]\d{3}$/.test(plainText(typed)) ? Number(plainText(typed)) : undefined;
}
