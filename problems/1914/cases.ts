import { defineCases } from "tsjudge";

export default defineCases({
  large: { "n-20": () => [20] },
});
