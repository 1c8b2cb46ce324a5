// What .ci/site.js fills in.

declare const VERSION: string;
/** The address of each asset. */
declare const ASSETS: Record<string, string>;
/** All that the site needs offline. */
declare const FILES: string[];
/** The text of worker.js, bundled. */
declare const WORKER: string;
/** The same, of cutter-worker.js. */
declare const CUTTER: string;
declare const WORDS: Record<string, { name: string; messages: Record<string, any[]> }>;

/** ../mod.rs, through wasm-bindgen. */
declare module "rondel-module" {
  export default function init(given: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export class Core {
    put(path: string, blob: number): void;
    files(): string;
    answer(
      path: string,
      query: string,
      body?: number,
    ): { status(): number; kind(): string; name(): string | undefined; body(): number };
    needs(): string[];
    unconverted(key: string): Uint8Array;
    supply(need: string, bytes: Uint8Array): void;
  }
}

/** ../cutter.rs, likewise. */
declare module "cutter-module" {
  export default function init(given: { module_or_path: Uint8Array }): Promise<unknown>;
  export class Cutter {
    static load(model: Uint8Array, faces: Uint8Array): Cutter | undefined;
    stencil(subject: Uint8Array): string | undefined;
  }
}
