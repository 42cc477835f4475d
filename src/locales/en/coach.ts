const texts = {
  threats: {
    own: {
      four: (_other: string, stones: string) => `You have a four: ${stones}. Make five!`,
      three: (_other: string, stones: string) =>
        `You have an open three: ${stones}. Make an open four!`,
    },
    other: {
      four: (other: string, stones: string) => `${other} has a four: ${stones}. Block it.`,
      three: (other: string, stones: string) => `${other} has an open three: ${stones}. Stop it.`,
    },
  },
  named: (name: string, turn: string) => `${name}: ${turn}`,
  loses: (point: string) => `Careful: ${point} loses`,
  refutation: (other: string, point: string, length: number) =>
    length === 1
      ? `${other} would make five at ${point}.`
      : `${other} would play ${point}, and win in ${length}.`,
  thinkAgain: 'Think again',
  playAnyway: 'Play it anyway',
  score: (name: string, score: string) => `${name || 'This level'}: ${score}.`,
  tryLevel: (level: string) => `Try ${level}`,
  /** WeChat allows four characters on each button of a dialog. */
  harder: 'Up',
  easier: 'Down',
};

declare module '../texts.ts' {
  interface Texts {
    coach: typeof texts;
  }
}

export default texts;
