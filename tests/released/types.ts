// Code that type-checked against a release's module still does. tsc is the test.

import type * as Now from "../../dist/stepboard.mjs";
import type * as Released from "./afcf14d/stepboard.mjs";

/** Fails unless every `From` is a `To`. */
type Fits<From extends To, To> = [From, To];

/** What each method takes. Comparing the methods themselves would let a parameter be narrowed. */
type Takes<T, Names extends keyof T = keyof T> = {
  [K in Names]: T[K] extends (...given: infer P) => unknown ? P : never;
};

/** The declared fields, the optional ones too, without the index signature that would hide a loss. */
type Declared<T> = { [K in keyof T as string extends K ? never : K]-?: T[K] };

/** Keeps tsc from comparing two `Takes` by their type arguments alone. */
type Distinct = object;

export type Promised = [
  Fits<typeof Now, typeof Released>,
  Fits<Now.Status, Released.Status>,
  Fits<Released.Status, Now.Status>,
  Fits<Released.Options, Now.Options>,
  Fits<Declared<Now.Step>, Declared<Released.Step>>,
  Fits<Now.Step[string], Released.Step[string]>,
  Fits<Now.Steps, Released.Steps>,
  Fits<Now.Solution, Released.Solution>,
  Fits<Now.Puzzle, Released.Puzzle>,
  Fits<Now.MazePuzzle, Released.MazePuzzle>,
  Fits<Now.Kind<Now.MazePuzzle>, Released.Kind<Released.MazePuzzle>>,
  Fits<Takes<Released.Puzzle>, Takes<Now.Puzzle, keyof Released.Puzzle> & Distinct>,
  Fits<Takes<Released.MazePuzzle>, Takes<Now.MazePuzzle, keyof Released.MazePuzzle> & Distinct>,
  Fits<Takes<Released.Kind>, Takes<Now.Kind, keyof Released.Kind> & Distinct>,
];
