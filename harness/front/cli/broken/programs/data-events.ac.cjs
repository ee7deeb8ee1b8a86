let text = "";
process.stdin.on("data", (chunk) => (text += chunk)).on("end", () => process.stdout.write(`${2 * text}`));
