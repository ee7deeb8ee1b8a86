import { zipSync } from "fflate";

const UNIX = 3;
const LINK_MODE = 0o120777;

/** A value of `{ link }` makes a symbolic link. */
export function zip(files, level = 6) {
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    typeof content.link === "string"
      ? [Buffer.from(content.link), { os: UNIX, attrs: LINK_MODE << 16 }]
      : Buffer.from(content),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
}
