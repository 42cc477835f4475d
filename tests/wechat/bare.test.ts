import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { newToken, order } from '../online/support/wire.ts';
import { ROOT, startServer } from '../support/command.ts';

const GAME = `
  import { network } from './src/apps/wechat/pages/online/network.ts';
  import { Connection } from './src/client/online/connection.ts';

  const after = (ms, action) => {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  };
  const host = { clock: { now: Date.now, after }, random: Math.random };
  const until = async (holds) => {
    while (!holds()) await new Promise((resume) => after(5, resume));
  };
  export async function play(room, tokens, moves) {
    const players = tokens.map((token) => new Connection({ room, token }, network, host, () => {}));
    await players[1].send(0, { kind: 'join', name: '小明' });
    for (const [ply, move] of moves.entries()) {
      const player = players[ply % 2];
      await until(() => player.view?.revision === ply + 1);
      await player.send(ply + 1, { kind: 'move', move });
    }
    for (const player of players) player.close();
    return players[0].view;
  }`;

function connectSocket({ url }) {
  const socket = new WebSocket(url);
  const on = (event) => (listener) => socket.on(event, (data) => listener({ data: `${data}` }));
  return {
    ...{ onOpen: on('open'), onMessage: on('message'), onError: on('error'), onClose: on('close') },
    send: ({ data }) => socket.send(data.toWellFormed()),
    close: () => socket.close(),
  };
}

test('a whole game is played from a context with only timers and wx.connectSocket', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const tokens = [newToken(), newToken()];
  const { id } = await order(server, { token: tokens[0] });
  const [{ text }] = buildSync({
    stdin: { contents: GAME, resolveDir: ROOT },
    ...{ bundle: true, write: false, target: 'es2017', globalName: 'game' },
    define: { PAIRFIVE_SITE: JSON.stringify(server.url) },
  }).outputFiles;
  const { play } = runInNewContext(`${text}; game`, {
    setTimeout,
    clearTimeout,
    wx: { connectSocket },
  });
  const moves = 'h8 a1 i8 a2 j8 a3 k8 a4 l8';
  const { board, people } = await play(id, tokens, moves.split(' '));
  expect([board, people[1].name]).toEqual([moves, '小明']);
});
