// Hands each chunk of standard input over in two parts, as Node does with an input of more than 64 KB.
const { stdin } = process;
const emit = stdin.emit.bind(stdin) as (event: string, ...args: unknown[]) => boolean;

stdin.emit = ((event: string, ...args: unknown[]) => {
  if (event !== "data") return emit(event, ...args);
  const chunk = args[0] as string | Buffer;
  // The cut is at a blank, so that it splits no character.
  const cut = Math.max(chunk.indexOf(" "), chunk.lastIndexOf("\n", chunk.length - 2));
  if (cut <= 0) return emit(event, chunk);
  emit(event, chunk.slice(0, cut));
  return emit(event, chunk.slice(cut));
}) as typeof stdin.emit;
