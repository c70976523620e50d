// gifenc ships no types. These are the parts in use.
declare module 'gifenc' {
  interface FrameOptions {
    palette?: number[][];
    transparent?: boolean;
    transparentIndex?: number;
    delay: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
    bytesView(): Uint8Array;
  };
  export function quantize(pixels: Uint8ClampedArray, colours: number): number[][];
  export function applyPalette(pixels: Uint8ClampedArray, palette: number[][]): Uint8Array;
}
