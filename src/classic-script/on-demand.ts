/**
 * Stands in for every `on-demand.ts` in the classic script. Modules don't load from
 * `file://`, so each part is a classic script beside the main one, and leaves its exports on its own
 * script element. A part has its own copy of the model, so what it is handed is compared by name.
 */
import type * as OnDemand from '../components/base/on-demand.js';
import type * as Cube from '../model/solvers/cube3/on-demand.js';
import type * as Workers from '../model/solvers/on-demand.js';

const main = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;
const parts = new Map<string, Promise<unknown>>();

function load<Part>(name: string): Promise<Part> {
  const part =
    parts.get(name) ??
    new Promise((resolve, reject) => {
      const script: HTMLScriptElement & { exports?: Part } = document.createElement('script');
      script.src = new URL(`rubik-net.${name}.js`, main?.src || document.baseURI).href;
      script.nonce = main?.nonce ?? '';
      script.onload = () => resolve(script.exports);
      script.onerror = () => {
        parts.delete(name);
        script.remove();
        reject(new Error(`${script.src} is missing. Keep it beside rubik-net.global.js.`));
      };
      document.head.append(script);
    });
  parts.set(name, part);
  return part as Promise<Part>;
}

export const loadCodeEditor: typeof OnDemand.loadCodeEditor = () => load('editor');
export const loadSolver: typeof OnDemand.loadSolver = () => load('solver');
export const loadFinder: typeof OnDemand.loadFinder = () => load('finder');
export const loadTutor: typeof OnDemand.loadTutor = () => load('tutor');
export const loadScanner: typeof OnDemand.loadScanner = () => load('scanner');
export const loadImporter: typeof OnDemand.loadImporter = () => load('importer');
export const loadNear: typeof Workers.loadNear = () => load('near');
export const loadStages: typeof Workers.loadStages = () => load('stages');
export const loadReduction: typeof Workers.loadReduction = () => load('reduction');
export const loadInsertion: typeof Workers.loadInsertion = () => load('insertion');
export const loadTwoPhase: typeof Cube.loadTwoPhase = () => load('twophase');
