let swaps = 0;
function sort(values) {
  if (values.length < 2) return values;
  const left = sort(values.slice(0, values.length >> 1));
  const right = sort(values.slice(values.length >> 1));
  const merged = [];
  let [i, j] = [0, 0];
  while (i < left.length && j < right.length) {
    if (left[i] > right[j]) swaps += left.length - i;
    merged.push(left[i] > right[j] ? right[j++] : left[i++]);
  }
  return merged.concat(left.slice(i), right.slice(j));
}
sort(require("fs").readFileSync(0, "utf8").split("\n")[1].split(" ").map(Number));
console.log(swaps);
