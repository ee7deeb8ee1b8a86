require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => console.log(2 * line));
