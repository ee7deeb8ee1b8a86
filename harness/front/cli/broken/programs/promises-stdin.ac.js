void require("fs")
  .promises.readFile("./dev/stdin", "utf8")
  .then((text) => console.log(2 * text));
