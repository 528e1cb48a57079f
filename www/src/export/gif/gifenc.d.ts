/** The part of gifenc that we use. It ships no types. */
declare module "gifenc" {
  type FrameOptions = {
    /** The first frame's is kept for those that have none. */
    palette: number[][] | undefined;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  };

  export function quantize(rgba: Uint8Array, maxColors: number): [number, number, number][];
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
