// The part of gifenc that is used here. The package has no types of its own.
declare module 'gifenc' {
  interface FrameOptions {
    palette?: number[][];
    delay?: number;
    transparent?: boolean;
    colorDepth?: number;
  }

  export function GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
