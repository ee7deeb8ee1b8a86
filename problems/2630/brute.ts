// Tests every aligned block of every size against the definition of a piece.
import { allNumbers } from "../_shared/input.ts";
import { piecesByDefinition } from "../_shared/pieces.ts";

const numbers = allNumbers();
console.log(piecesByDefinition(numbers[0], numbers.slice(1), 2, [0, 1]).join("\n"));
