import { Diagnostic } from "@bmad/core";
import * as z from "zod";
type KeyPath = readonly (string | number)[];
type PlainMap = Record<string, unknown>;
interface Layer {
  file: string;
  value: PlainMap;
  diagnostics?: Diagnostic[];
  locate?(path: KeyPath): Written;
}
interface Written {
  line: number;
  text?: string;
}
export declare function parseLayer(file: string, text: string): Layer;
interface Origin {
  file: string;
  line: number;
}
interface MergedConfig<T> {
  value: T | undefined;
  diagnostics: Diagnostic[];
  layers: readonly Layer[];
  origin: (path: KeyPath) => Origin | undefined;
}
interface MergeOptions {
  coerce?: boolean;
}
export declare function mergeLayers<S extends z.ZodType>(schema: S, layers: readonly Layer[], { coerce }?: MergeOptions): MergedConfig<z.output<S>>;
interface Setting {
  key: string;
  value: unknown;
  origin: Origin | null;
  overrides: (Origin & {
    value: unknown;
  })[];
}
export declare function explainConfig(merged: MergedConfig<unknown>): Setting[];
export type {
  KeyPath,
  Layer,
  MergeOptions,
  MergedConfig,
  Origin,
  Setting
};
