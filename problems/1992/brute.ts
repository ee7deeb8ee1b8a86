// No recursion: halve the whole image again and again, each 2 x 2 of strings becoming one.
import { allWords } from "../_shared/input.ts";

let image = allWords()
  .slice(1)
  .map((row) => row.split(""));
while (image.length > 1) {
  const fine = image;
  const halfway = [...fine.keys()].filter((index) => index % 2 === 0);
  image = halfway.map((row) =>
    halfway.map((column) => {
      const four = [...fine[row].slice(column, column + 2), ...fine[row + 1].slice(column, column + 2)];
      return four.every((part) => part.length === 1 && part === four[0]) ? four[0] : `(${four.join("")})`;
    }),
  );
}
console.log(image[0][0]);
