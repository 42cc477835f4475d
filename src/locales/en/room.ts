const texts = {
  nickname: 'Nickname',
  optional: 'Optional',
  save: 'Save',
  invite: 'Invite',
  inviteToPlay: 'Whoever opens this link joins the game.',
  inviteToWatch: 'Every seat is taken. Whoever opens this link can watch.',
  typeCode: (site: string) => `Or open ${site}, choose “Play a friend” and type`,
  localLink:
    'This address works only on this device. To let others in, start the server with --host 0.0.0.0.',
  sendToFriend: 'Send to a friend',
  shareCard: (game: string) => `${game}: come and play`,
  connected: 'Connected',
  away: 'Away',
  freeSeat: 'Free seat',
  takeSeat: 'Take a seat',
  list: (names: readonly string[]) => names.join(', '),
  hasLeft: (names: string, count: number) => `${names} ${count === 1 ? 'has' : 'have'} left.`,
  watching: (spectators: number) => `${spectators} watching`,
  waiting: (missing: number) =>
    missing === 1 ? 'Waiting for a friend' : `Waiting for ${missing} friends`,
  clocksWait: 'The clocks start once both have moved.',
  offered: { draw: 'You have offered a draw.', takeback: 'You have asked to undo your move.' },
  offersDraw: (name: string) => `${name} offers a draw.`,
  wantsTakeback: (name: string, move: string) => `${name} asks to undo ${move}.`,
  accept: 'Accept',
  decline: 'Decline',
  declined: {
    draw: (name: string) => `${name} declined the draw.`,
    takeback: (name: string) => `${name} declined the undo.`,
    rematch: (name: string) => `${name} declined the rematch.`,
  },
  withdraw: 'Withdraw',
  resignQuestion: 'Resign this game?',
  resign: 'Resign',
  cancel: 'Cancel',
  rematch: 'Rematch',
  rematchWithout: (names: string) => `Rematch without ${names}`,
  othersLeft: 'Everyone else has left.',
  playAnother: 'New opponent',
  rematchOffered: 'You have offered a rematch.',
  wantsRematch: (name: string) => `${name} wants a rematch.`,
};

declare module '../texts.ts' {
  interface Texts {
    room: typeof texts;
  }
}

export default texts;
