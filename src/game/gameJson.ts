// A Game as it is stored, and as it is sent to the browser. Its JSON has a string for each bigint.
import { Game, type Keyframe, type Moment } from './Game';

/** Two fields are stored under other names. */
type KeyframeJson = Omit<Keyframe, 'startsTimeline' | 'ruleAndGrid'> & {
  readonly startsRun: boolean;
  readonly laws: string;
};

export interface GameJson extends Pick<Game, 'cursor' | 'generation' | 'checkpoints' | 'revisits'> {
  readonly keyframes: KeyframeJson[];
}

export const bigintsAsText = (_key: string, value: unknown): unknown =>
  typeof value === 'bigint' ? `${value}` : value;

export function gameToJson(game: Game): GameJson {
  const keyframes = game.keyframes.map(({ startsTimeline, ruleAndGrid, ...edit }) => ({
    startsRun: startsTimeline,
    ...edit,
    laws: ruleAndGrid,
  }));
  return { ...game, keyframes };
}

export function gameFromJson(json: GameJson): Game {
  // A reviver would find the bigints, but at several times the cost.
  const timed = <T extends Pick<Moment, 'generation'>>(at: T): T => ({
    ...at,
    generation: BigInt(at.generation),
  });
  const keyframes = json.keyframes.map(({ startsRun: startsTimeline, laws: ruleAndGrid, leftAt, ...edit }) =>
    timed({ leftAt: BigInt(leftAt), ...edit, startsTimeline, ruleAndGrid }),
  );
  const { cursor, generation, checkpoints, revisits } = timed(json);
  return new Game(keyframes, cursor, generation, checkpoints.map(timed), revisits);
}
