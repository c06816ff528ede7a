// A Game as it is stored, and as it is sent to the browser.
import { Game, type Keyframe, type Moment } from './Game';

type WithStrings<T> = { -readonly [Name in keyof T]: T[Name] extends bigint ? string : T[Name] };

export interface GameJson {
  readonly keyframes: (WithStrings<Omit<Keyframe, 'startsTimeline'>> & { startsRun: boolean })[];
  readonly cursor: number;
  readonly generation: string;
  readonly checkpoints: WithStrings<Moment>[];
  readonly revisits?: number;
}

export function gameToJson({ keyframes, cursor, generation, checkpoints, revisits }: Game): GameJson {
  return {
    keyframes: keyframes.map(({ startsTimeline, ...edit }) => ({
      ...edit,
      startsRun: startsTimeline,
      generation: `${edit.generation}`,
      leftAt: `${edit.leftAt}`,
    })),
    cursor,
    generation: `${generation}`,
    checkpoints: checkpoints.map((moment) => ({ ...moment, generation: `${moment.generation}` })),
    revisits,
  };
}

export function gameFromJson(json: GameJson): Game {
  const keyframes = json.keyframes.map(({ startsRun, ...edit }) => ({
    ...edit,
    startsTimeline: startsRun,
    generation: BigInt(edit.generation),
    leftAt: BigInt(edit.leftAt),
  }));
  const checkpoints = json.checkpoints.map((moment) => ({
    ...moment,
    generation: BigInt(moment.generation),
  }));
  return new Game(keyframes, json.cursor, BigInt(json.generation), checkpoints, json.revisits);
}
