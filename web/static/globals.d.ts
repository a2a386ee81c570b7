/** What the page's wasm calls. Each script of the page adds its part. */
interface Digitwalk {
  /** The fragment, with what has been typed while loading. */
  fragment(): string;
  /** Replays on the live page what was done to the pre-rendered one. */
  handOver(): void;
  /** Called after each render of the live page. */
  ready(): void;
  /** Reloads if the site has been deployed again, and rejects if it hasn't. */
  recover(): Promise<void>;
  startWorker(receive: (data: number | Uint8Array | undefined) => void): {
    send(message: Uint8Array): void;
    stop(): void;
  };
}

declare var digitwalk: Digitwalk;

/** Defined by Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** Defined by the worker's wasm. Returns null for a message it cannot read. */
declare function answer(message: Uint8Array): Uint8Array | null;

/** Defined above the service worker by the export. */
declare const SITE: { version: string; files: string[] };
