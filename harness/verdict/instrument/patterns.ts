import type { Pattern } from "acorn";

/** The variables that a parameter or a declaration makes, destructuring included. */
export function boundNames(pattern: Pattern | null): string[] {
  if (pattern?.type === "Identifier") return [pattern.name];
  if (pattern?.type === "AssignmentPattern") return boundNames(pattern.left);
  if (pattern?.type === "RestElement") return boundNames(pattern.argument);
  if (pattern?.type === "ArrayPattern") return pattern.elements.flatMap(boundNames);
  if (pattern?.type !== "ObjectPattern") return [];
  return pattern.properties.flatMap((property) =>
    boundNames(property.type === "Property" ? property.value : property),
  );
}
