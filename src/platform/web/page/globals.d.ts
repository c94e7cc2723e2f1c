// What miniquad's gl.js and sapp_jsutils.js define, and what passes between the page and the game.

/** Stands for a JavaScript value inside the game. */
type Handle = number;

interface GameRequest {
  text: string;
  number: number;
  bytes: Uint8Array<ArrayBuffer>;
}

interface Message extends GameRequest {
  x: number;
  y: number;
  /** How many milliseconds ago it happened. */
  age: number;
}

interface GameExports extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  quad_main(): void;
  frame(): void;
  work_between_frames(): number;
  describe_between_frames(): void;
  resize(width: number, height: number): void;
  deliver(kind: Handle, text: Handle, number: number, x: number, y: number, age: number, bytes: Handle): void;
}

interface Window {
  /** Set by a test driver that wants to know what is on the screen. */
  pipsweeperDescribe?(description: string): void;
}

declare const canvas: HTMLCanvasElement;
declare const gl: WebGLRenderingContext;
declare const importObject: { env: WebAssembly.ModuleImports };
declare const plugins: object[];
declare let wasm_exports: GameExports;
declare let wasm_memory: WebAssembly.Memory;
declare function register_plugins(all: object[]): void;
declare function js_object(value: unknown): Handle;
declare function get_js_object<Value = string>(handle: Handle): Value;
