/** A person who has joined a room. Members are numbered from 0, and the room's maker is at first 0. */
export type Member = number;
