// Which inputs the search asks of a generator: the small, the varied and the extreme.
import type { Style } from "./dice.ts";
import { PATTERNS, SHAPES } from "./patterns.ts";
import type { Plan } from "./random.ts";
import type { Size } from "./sizes.ts";

export const [FEW, DOZENS, HUNDREDS] = [2, 40, 1000];
const NAMED_DRAWS = 24;
/** More are asked for only when too few inputs have differed, so the later ones take their sizes evenly. */
const FIRST_VARIED = 200;
const PLAIN: Style[] = ["tiny", "modest", "uniform", "edges", "spread"];
const SHARP: Style[] = ["close", "shaped", "skewed", "special", "close"];
/** Eleven of them. That has no common factor with the lengths below, so every combination comes up. */
const VALUES: Style[] = [...PLAIN, "close", ...SHARP];
const VARIED_SIZES: Style[] = ["near", "uniform", "spread"];
/** A wrong answer seldom needs more than dozens of items, so half of them stop there, and are quick. */
const VARIED_GROWTHS = [Infinity, DOZENS / 2, Infinity, 2 * DOZENS];
const EXTREME: Style[] = ["uniform", "highest", "lowest", "rising", "falling"];

/** What trials of a generator have shown. */
export interface Traits {
  hasGrid: boolean;
  /** Whether its largest inputs are too long to be varied. */
  isLong: boolean;
  /** The sizes that have less room when earlier ones are large. */
  squeezed: Size[];
}

export type Scale = "small" | "middle" | "largest";

interface Extreme {
  name: string;
  size: Scale;
  plan: Plan;
}

export function smallPlan(seed: number, index: number): Plan {
  return { seed: `${seed} ${index}`, style: VALUES[index % VALUES.length], growth: "small" };
}

/** Up to `cheapGrowth`, an input stays short. */
export function variedPlan(seed: number, index: number, cheapGrowth: number): Plan {
  const style = VALUES[(index + 2) % VALUES.length];
  if (index >= FIRST_VARIED)
    return { seed: `${seed} varied ${index}`, style, sizes: "uniform", growth: cheapGrowth };
  return {
    seed: `${seed} varied ${index}`,
    style: style === "tiny" ? "near" : style,
    sizes: VARIED_SIZES[index % VARIED_SIZES.length],
    growth: Math.min(cheapGrowth, VARIED_GROWTHS[index % VARIED_GROWTHS.length]),
  };
}

/** A named case that draws its values is tried small in many ways, and then larger. */
export function namedPlans(seed: number, isFixed: boolean): Omit<Extreme, "name">[] {
  const plan = (growth: number): Plan => ({ seed: `${seed}`, style: "uniform", growth });
  if (isFixed) return [{ size: "middle", plan: plan(0) }];
  return [
    ...Array.from({ length: NAMED_DRAWS }, (_, index) => ({
      size: "small" as const,
      plan: smallPlan(seed, index),
    })),
    { size: "middle", plan: plan(DOZENS) },
    { size: "largest", plan: plan(Infinity) },
  ];
}

/** In order of size. Each of the largest costs several processes, so those are few. */
export function extremesOf(seed: number, { hasGrid, isLong, squeezed }: Traits): Extreme[] {
  const styled = (title: string, size: Scale, growth: number, styles: Style[]): Extreme[] =>
    styles.map((style, index) => {
      // In long inputs "periodic" takes the place of "below", so that an odd size is still tried.
      const sizes =
        style === "near" ? style : style === "below" || style === "periodic" ? "below" : undefined;
      const favoured = growth === Infinity && !sizes ? index : undefined;
      const plan: Plan = { seed: `${seed} ${growth}`, style, growth, sizes, favoured };
      return { name: `${title}-${style === "uniform" ? "random" : style}`, size, plan };
    });
  const ofGrids: Style[] = hasGrid ? [...PATTERNS, "dense"] : [];
  const ofLongLists: Style[] = isLong && !hasGrid ? ["nested", "mirrored", "periodic"] : ["below"];
  const tradeOffs = squeezed.slice(0, FEW).flatMap(({ place, most }): Extreme[] => {
    const plan: Plan = {
      seed: `${seed}`,
      style: "uniform",
      growth: Infinity,
      sizes: "lowest",
      favoured: place,
    };
    return [
      { name: `largest-size-${place + 1}`, size: "largest", plan },
      ...styled(`largest-even-${place + 1}`, "largest", Math.ceil(Math.sqrt(most)), ["uniform"]),
    ];
  });
  return [
    ...styled("smallest", "small", 0, EXTREME),
    // Chance seldom gives an input such as three zeros, and a brute force cannot answer forty.
    ...styled("few", "small", FEW, ["lowest", "highest"]),
    ...styled(`size-${DOZENS}`, "middle", DOZENS, [...EXTREME, ...ofGrids, ...SHAPES, "nested"]),
    ...styled(`size-${HUNDREDS}`, "middle", HUNDREDS, isLong ? EXTREME : [...EXTREME, "nested", "periodic"]),
    ...styled("largest", "largest", Infinity, [...EXTREME, ...ofGrids, ...ofLongLists, "near"]),
    ...tradeOffs,
  ];
}
