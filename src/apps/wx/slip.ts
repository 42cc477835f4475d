/** How far a finger may slide on each kind of control, and still be tapping. */
export const SLIP_PX = { point: 20, button: 32, card: 60 };
