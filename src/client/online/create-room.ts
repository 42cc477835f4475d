import * as v from 'valibot';
import { parseJson } from '../../core/json.ts';
import { err, ok, type Result } from '../../core/result.ts';
import { validated } from '../../core/validated.ts';
import type { CreateRoomRequest } from '../../rooms/create-request.ts';
import { PROTOCOL_VERSION } from '../../rooms/protocol.ts';
import type { Notice } from '../shell/notices.ts';
import type { KindForm } from './kind.ts';
import type { Network } from './network.ts';
import { troubleNotice } from './troubles.ts';

const ReplySchema = v.union([v.object({ id: v.string() }), v.object({ refusal: v.string() })]);

/** The token is `null` if the device could not make one. */
type Maker = Pick<CreateRoomRequest, 'name' | 'onlyWatches'> & { readonly token: string | null };

/** Asks the server for the room that a form describes, and gives the room's id. */
export async function createRoom(
  form: KindForm,
  { token, ...maker }: Maker,
  network: Network,
): Promise<Result<string, Notice>> {
  const room = await form.read();
  if (!room.ok) return room;
  if (!token) return err(troubleNotice('noToken'));
  const request: CreateRoomRequest = { token, ...maker, ...room.value };
  const response = await network
    .post(JSON.stringify({ version: PROTOCOL_VERSION, ...request }))
    .catch(() => null);
  if (!response) return err(troubleNotice('unreachable'));
  const reply = validated(ReplySchema, parseJson(response.text));
  if (!reply || 'refusal' in reply)
    return err(troubleNotice(reply?.refusal ?? troubleOfStatus(response.status)));
  form.onMade?.();
  return ok(reply.id);
}

/** Says what it means when a proxy or a static host answers in place of our server. */
function troubleOfStatus(status: number): string {
  if (status === 413) return 'tooLarge';
  return status >= 502 ? 'unreachable' : 'noServer';
}
