import type { Camera } from './Camera';

/** Gives the camera the canvas's size in device pixels, now and whenever that changes. */
export function matchSize(camera: Camera, canvas: HTMLCanvasElement, signal?: AbortSignal): void {
  const resize = (exact?: ResizeObserverSize): void => {
    const { width, height } = canvas.getBoundingClientRect();
    const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
    // The browser's own count of device pixels is the sharpest, but an emulated screen gets it wrong.
    const isExact = exact && Math.abs(exact.inlineSize - across) <= 1;
    camera.resize(isExact ? exact.inlineSize : across, isExact ? exact.blockSize : down, devicePixelRatio);
  };
  const observer = new ResizeObserver(([entry]) => resize(entry.devicePixelContentBoxSize?.[0]));
  observer.observe(canvas);
  signal?.addEventListener('abort', () => observer.disconnect());
  addEventListener('resize', () => resize(), { signal });
  resize();
}
