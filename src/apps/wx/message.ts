/** The documentation's examples get a worker's message as it was sent, and the typings wrap it. */
export function sentIn<Sent>(received: { readonly message?: unknown }): Sent {
  return (received.message ?? received) as Sent;
}
