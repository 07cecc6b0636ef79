// What page.js and the libraries see of each other, and of Emscripten.

/** What page.js offers the libraries, as Module.page. */
interface Page {
    storagePrefix: string;
    note(text: string): void;
    storageFailed(full: boolean): void;
    setWaiting(waiting: boolean): void;
    setFullScreen(full: boolean): void;
    leftFullScreen(): boolean;
    finished(status: number, errors: string): void;
}

interface PlayerOptions {
    canvas: HTMLCanvasElement;
    page: Page;
    onAbort(cause: unknown): void;
    instantiateWasm(imports: WebAssembly.Imports, ready: (instance: WebAssembly.Instance) => void): object;
}

interface Player extends PlayerOptions {
    HEAPU8: Uint8Array;
    SDL2?: {audioContext?: AudioContext};
    ccall(name: string, result: null, types: string[], values: unknown[]): void;
    _malloc(size: number): number;
    _web_add_part(isDefault: boolean, zip: number, size: number): boolean;
    _web_arrived(arrived: number): void;
    _loop_frame(): boolean;
}

declare function createPlayer(options: PlayerOptions): Promise<Player>;

declare const Module: Player;
declare const LibraryManager: {library: object};
declare function mergeInto(library: object, functions: object): void;
declare function UTF8ToString(address: number): string;
declare function stringToUTF8(text: string, address: number, size: number): void;
declare function allocateUTF8(text: string): number;
declare const HEAPU8: Uint8Array;
declare const PATH: {dirname(path: string): string};
declare const FS: {
    ErrnoError: new (errno: number) => Error;
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array;
    writeFile(path: string, bytes: Uint8Array): void;
    utime(path: string, accessed: number, modified: number): void;
    unlink(path: string): void;
    rename: (from: string, to: string) => void;
};

/** A file that the player has chosen or dropped. It has no bytes if it cannot be read. */
interface Incoming {
    name: string;
    bytes: Uint8Array | null;
    asked: boolean;
}

/** $pageFiles of library_exchange.js. */
declare const pageFiles: {
    waiting: Incoming | null;
    input: HTMLInputElement | null;
    fingers: number;
    deferred: (() => void)[];
    afterGesture(action: () => void): void;
};
