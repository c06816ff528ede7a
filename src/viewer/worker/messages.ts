// The types that the page and its worker exchange.
import type { TilingName } from '../../display/tilingName';
import type { ViewerScript } from '../../formats/viewerScript';
import type { Keyframe, Moment } from '../../game/Game';
import type { Target } from '../../game/placement';
import type { Box, Position } from '../../life/pattern/Box';
import type { Point } from '../../life/pattern/Pattern';
import type { Window } from '../../life/pattern/raster';
import type { Palette } from '../../life/states/palettes';
import type { Topology } from '../../life/Topology';

/** The state of the worker's game. */
export interface Status {
  readonly generation: bigint;
  /** The generation being computed, if a step is taking more than one frame. */
  readonly target: bigint;
  readonly version: string;
  readonly descriptionId: string | null;
  readonly edits: readonly bigint[];
  /** The keyframe that the target follows from, and the next change of rule or grid after it. */
  readonly keyframe: Keyframe;
  readonly ruleChange?: Keyframe;
  /** That edit's grid. It reaches the page as plain fields. */
  readonly topology: Topology;
  /** A colour for each state of the current rule, unless it is plain. */
  readonly palette?: Palette;
  /** Undefined for squares. */
  readonly tiling?: TilingName;
  /** Its states are only trails and marks on a plain rule. */
  readonly hasTrails: boolean;
  /** The fewest generations that some cells can run while the rest stand still. */
  readonly leastStep: bigint;
  readonly undo: string | null;
  readonly redo: string | null;
}

/** The squares that a brush has covered: their top-left corners, counted from (x, y). */
export interface BrushPath extends Position {
  readonly side: number;
  readonly corners: readonly Point[];
}

/** Previewed cells with their top-left corner at (x, y): the stamp, or the dragged area `from`. */
export interface Floating extends Target {
  readonly from?: Box;
}

export interface FrameRequest {
  readonly window: Window;
  /** Generations to advance first, unless the last step is still under way. */
  readonly step: bigint;
  readonly script?: ViewerScript;
  readonly palette: Uint32Array;
  readonly showPrevious: boolean;
  readonly showNext: boolean;
  readonly showAge?: boolean;
  readonly floating?: Floating;
  readonly isFollowing: boolean;
  readonly shouldCount: boolean;
  /** The pixels of an old frame, to be used again. */
  readonly spare?: ArrayBuffer;
}

export interface Frame {
  readonly status: Status;
  /** The requested window, or one moved to contain the followed pattern. */
  readonly window: Window;
  readonly dots: Uint8Array;
  /** Under a rule that is not plain, the state that each dot holds. */
  readonly states?: Uint8Array;
  /** RGBA, one pixel a dot. */
  readonly pixels: ArrayBuffer;
  readonly population?: bigint;
  /** Only while following. */
  readonly bounds?: Box | null;
  /** The target has not been reached, so another frame is needed. */
  readonly isPartial: boolean;
  /** A keyframe whose board must be fetched from the server first. */
  readonly missing?: Moment;
}
