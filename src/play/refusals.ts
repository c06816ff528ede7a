/** The request was sound, but the game is not in a state to take it. */
export class Conflict extends Error {}

export class NotFound extends Error {}
