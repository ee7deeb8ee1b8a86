// What `import … from "tsjudge"` gives a problem's cases.ts, checker.ts, interactor.ts and pictures.
export { defineCases } from "./cases.ts";
export type { Cases, InputGenerator, Line } from "./cases.ts";
export { defineChecker } from "./checker.ts";
export type { Checker } from "./checker.ts";
export { defineInteractor } from "./interactor.ts";
export type { Interactor } from "./interactor.ts";
export type { Io } from "./io.ts";
export { definePicture } from "./picture.ts";
export type { Caption, Picture, Shape, Step, Tone, TracedCall } from "./picture.ts";
export { defineProblem } from "./problem.ts";
export type { NamedCase } from "./problem.ts";
export type { Random } from "./random.ts";
export type { Tokens } from "./tokens.ts";
