// Generated inputs that once failed and are not fixtures. They are kept as <name>.in, and tried first from then
// on. A record beside each says which rules found it legal, so that this is not believed after a change. Another
// says how it was first made: once its generator makes something else, it has most likely become illegal, and goes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { asFault, unlessFault, unlessThrown } from "../../base/core/fault.ts";
import { folded, freeName } from "../../base/core/names.ts";
import { contentText } from "../../base/files/content.ts";
import { isFile, namesIn, remove, replaceFile, statOf } from "../../base/files/disk.ts";
import { fingerprintOf, hashOfFile, nameFor, sha256 } from "../../base/files/hash.ts";
import { generateInput } from "../inputs/random.ts";
import type { TestCase } from "../kinds/kind.ts";
import { stemOf, type Problem } from "../workspace/problem.ts";
import { brokenRuleNow, type CasesFile } from "./cases-file.ts";
import { generatorOf } from "./described.ts";
import { storedAnswer } from "./large-cases.ts";
import type { Recipe } from "./recipe.ts";
import { Validator } from "./validator.ts";

/** Every run of `judge` pays for each. */
const MOST_KEPT = 4;
const REMAKE_MS = 60_000;
const SUFFIXES = ["in", "legal", "out", "origin"] as const;

/** The hash is of what the order makes, before any shrinking, or else of the maker's source. */
type Origin = Pick<Recipe, "order" | "maker"> & { hash: string };

export class KeptInputs {
  private readonly folder: string;
  private readonly validator: Validator;

  constructor(
    private readonly problem: Problem,
    private readonly cases: CasesFile | undefined,
  ) {
    this.folder = join(problem.workspace.cacheFolder, "kept", problem.id);
    this.validator = new Validator(problem, cases);
  }

  pathOf(name: string, suffix: (typeof SUFFIXES)[number] = "in"): string {
    return join(this.folder, `${name}.${suffix}`);
  }

  /** Those known to be legal, newest first. After a validator program has changed, that takes `revalidate`. */
  names(): string[] {
    return this.allNames().filter((name) => {
      const path = this.pathOf(name, "legal");
      if (isFile(path) && contentText({ path }) === this.rulesStamp(name)) return true;
      if (!this.isStillMade(name)) return this.settle(name, "its generator has changed");
      if (this.validator.source !== undefined) return false;
      return this.settle(name, this.cases && brokenRuleNow(this.cases, this.textOf(name)));
    });
  }

  async revalidate(signal?: AbortSignal): Promise<void> {
    const legal = this.names();
    for (const name of this.allNames())
      if (!legal.includes(name))
        this.settle(name, await this.validator.brokenRule(this.textOf(name), signal));
  }

  /** One that had an answer gets today's oracle's, since the oracle may have been mended, or none if that is broken. */
  async load(name: string): Promise<TestCase> {
    const input = { path: this.pathOf(name), hash: hashOfFile(this.pathOf(name)) };
    if (!isFile(this.pathOf(name, "out"))) return { name, input };
    const answer = await storedAnswer(this.problem, input).catch((error: unknown) => void asFault(error));
    return { name, input, answer };
  }

  recipes(): Recipe[] {
    return this.names().map((name) => ({
      name,
      size: "largest",
      make: async () => {
        const { answer } = await this.load(name);
        return { input: this.textOf(name), answer: answer && contentText(answer) };
      },
    }));
  }

  /** `made` is what the recipe gave, of which the kept input may be a shrunk form. */
  noteOrigin(name: string, { order, maker }: Pick<Recipe, "order" | "maker">, made: string): void {
    if (!order && maker === undefined) return;
    const hash = maker === undefined ? sha256([made]) : fingerprintOf(maker);
    // Unlike JSON, this keeps a growth of Infinity.
    replaceFile(this.pathOf(name, "origin"), [serialize({ order, maker, hash } satisfies Origin)]);
    this.settle(name, undefined);
  }

  /** Keeps a legal input, in place of the oldest if need be, and returns its name. `taken` are other cases'. */
  async keep(wanted: string, input: string, answer: string | undefined, taken: string[]): Promise<string> {
    const name = this.nameOf(input) ?? freeName(wanted, new Set([...taken, ...this.allNames()].map(folded)));
    replaceFile(this.pathOf(name), input);
    this.settle(name, undefined);
    if (answer !== undefined) replaceFile(this.pathOf(name, "out"), answer);
    const others = this.allNames().filter((each) => each !== name);
    for (const old of others.slice(MOST_KEPT - 1)) this.remove(old);
    return name;
  }

  makerOf(name: string): string | undefined {
    return this.originOf(name)?.maker;
  }

  /** For an input that has become a fixture. */
  forget(input: string): void {
    const name = this.nameOf(input);
    if (name !== undefined) this.remove(name);
  }

  private originOf(name: string): Origin | undefined {
    return unlessThrown(() => deserialize(readFileSync(this.pathOf(name, "origin"))) as Origin);
  }

  private isStillMade(name: string): boolean {
    const { cases } = this;
    const { order, maker, hash } = this.originOf(name) ?? {};
    if (!order) return maker === undefined || fingerprintOf(maker) === hash;
    // A description says exactly what is legal, however its inputs come to be made.
    if (cases?.exported.input) return true;
    const remake = (): string => generateInput(generatorOf(cases!, order), order.plan);
    return unlessFault(() => cases && sha256([cases.guardNow(REMAKE_MS, remake)])) === hash;
  }

  private allNames(): string[] {
    const savedAt = (name: string): number => statOf(this.pathOf(name))?.mtimeMs ?? 0;
    return namesIn(this.folder)
      .filter((file) => file.endsWith(".in"))
      .map(stemOf)
      .toSorted((a, b) => savedAt(b) - savedAt(a));
  }

  private nameOf(input: string): string | undefined {
    const hash = sha256([input]);
    return this.allNames().find((name) => hashOfFile(this.pathOf(name)) === hash);
  }

  private textOf(name: string): string {
    return contentText({ path: this.pathOf(name) });
  }

  private remove(name: string): void {
    for (const suffix of SUFFIXES) remove(this.pathOf(name, suffix));
  }

  /** Returns whether the input is legal. */
  private settle(name: string, brokenRule: string | undefined): boolean {
    if (brokenRule === undefined) replaceFile(this.pathOf(name, "legal"), this.rulesStamp(name));
    else this.remove(name);
    return brokenRule === undefined;
  }

  private rulesStamp(name: string): string {
    const { source } = this.validator;
    const sources = [this.pathOf(name), source, this.originOf(name)?.maker];
    return nameFor(this.cases?.program.key, ...sources.map((path) => path && fingerprintOf(path)));
  }
}
