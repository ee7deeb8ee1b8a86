import { defineCases } from "tsjudge";

export default defineCases({
  large: { "n-19": () => [19], "n-20": () => [20] },
});
