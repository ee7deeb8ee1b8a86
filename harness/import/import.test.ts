import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { doubling, folder, utf16 } from "../../scripts/testing/workspace.ts";

const zip = (files, level = 6) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])), {
      level,
    }),
  );

describe.each([
  [
    "online-judge-tools",
    ["test/sample-1.in", "test/sample-1.out", "test/sample-2.in", "test/sample-2.out"],
    ["sample-1", "sample-2"],
  ],
  [
    "Kattis",
    ["a/data/sample/1.in", "a/data/sample/1.ans", "a/data/secret/g1/1.in", "a/data/secret/g1/1.ans"],
    ["sample-1", "secret-g1-1"],
  ],
  ["CSES", ["1.in", "1.out", "2.IN", "2.OUT"], ["1", "2"]],
  ["Polygon", ["tests/01", "tests/01.a", "tests/02", "tests/02.a"], ["01", "02"]],
  ["numbered text files", ["input1.txt", "output1.txt", "Input2.txt", "Output2.txt"], ["1", "2"]],
  ["in and out folders", ["in/x.txt", "out/x.txt", "in/예제 2.txt", "out/예제 2.txt"], ["x", "예제-2"]],
])("the layout of %s", (_, paths, names) => {
  const contents = ["1\r\n", utf16("2"), "\ufeff3", "6\n"];
  const files = {
    ...Object.fromEntries(paths.map((path, index) => [path, contents[index]])),
    "README.md": "hi",
    "__MACOSX/._1.in": "junk",
    "lonely.in": "1",
  };

  test.each(["folder", "zip"])("as a %s, twice", async (kind) => {
    const workspace = doubling({ "set.zip": zip(files) });
    const words = ["import", "fresh", kind === "zip" ? "set.zip" : folder(files).root];
    expect((await workspace.run(words)).stdout).toMatch(
      /Added 2 cases[^]*lonely\.in: no answer[^]*README\.md: not a test file/,
    );
    expect((await workspace.run(words)).stdout).toContain("Added 0 cases");
    expect(workspace.list("fixtures/fresh")).toEqual(names.flatMap((name) => [`${name}.in`, `${name}.out`]));
    expect(workspace.list("fixtures/fresh").map((name) => workspace.read(`fixtures/fresh/${name}`))).toEqual([
      "1\n",
      "2\n",
      "3\n",
      "6\n",
    ]);
  });
});

test("a name clash keeps both, and the solution is untouched", async () => {
  const workspace = doubling({ "set.zip": zip({ "1.in": "5", "1.out": "10" }) });
  await workspace.run(["import", "p", "set.zip"]);
  expect((await workspace.judge()).cases).toMatchObject([
    { name: "1", verdict: "AC" },
    { name: "1-2", verdict: "AC" },
  ]);
  expect(workspace.read("fixtures/p/1.in")).toBe("21\n");
});

test("entry names stay text", async () => {
  const names = ["../../up", "/root", "C:\\drive", "\x1b[2Jclear"];
  const workspace = doubling({
    "set.zip": zip({
      ...Object.fromEntries(
        names.flatMap((name, n) => [
          [`${name}.in`, `${n}`],
          [`${name}.out`, "0"],
        ]),
      ),
      "\x1b]0;x.md": "",
    }),
  });
  expect((await workspace.run(["import", "p", "set.zip"])).all).not.toContain("\x1b");
  expect(workspace.list("fixtures/p").filter((name) => name.endsWith(".in"))).toEqual([
    "1.in",
    "2Jclear.in",
    "C--drive.in",
    "root.in",
    "up.in",
  ]);
  expect(workspace.list(".")).toEqual([".tsjudge", "fixtures", "problems", "set.zip"]);
});

const whole = () => zip({ "1.in": "first", "1.out": "first", "2.in": "second", "2.out": "damage" }, 0);

function claimingSize(size) {
  const bytes = zip({ "1.in": "1".repeat(5000), "1.out": "2" });
  bytes.writeUInt32LE(size, bytes.indexOf("PK\x01\x02") + 24);
  return bytes;
}

test.each([
  ["is no zip", Buffer.from("hello"), "readable zip"],
  ["is cut short", whole().subarray(0, 200), "readable zip"],
  [
    "has a flipped byte",
    Buffer.from(whole().toString("latin1").replace("damage", "DAMAGE"), "latin1"),
    "checksum",
  ],
  ["claims a huge file", claimingSize(2 ** 31), "over the limit"],
  ["unpacks to more than it claims", claimingSize(10), "cannot be unpacked"],
  ["holds no tests", zip({ "a.md": "" }), "no input with an answer"],
])("an archive that %s changes nothing", async (_, bytes, message) => {
  const workspace = doubling({ "set.zip": bytes });
  expect(await workspace.run(["import", "fresh", "set.zip"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect([workspace.list("problems"), workspace.list("fixtures"), workspace.list(".tsjudge")]).toEqual([
    ["p"],
    ["p"],
    [".gitignore"],
  ]);
});

test("Ctrl-C leaves no half pair", async () => {
  const files = Object.fromEntries(
    Array.from({ length: 4000 }, (_, n) => [`${n >> 1}.${n % 2 ? "in" : "out"}`, `${n}`]),
  );
  const workspace = doubling();
  const importing = workspace.start(["import", "p", folder(files).root]);
  await expect
    .poll(() => workspace.list("fixtures/p").length, { timeout: 60_000, interval: 5 })
    .toBeGreaterThan(10);
  importing.child.kill("SIGINT");
  await importing.ended;
  const stems = (suffix) =>
    workspace
      .list("fixtures/p")
      .flatMap((name) => (name.endsWith(suffix) ? [name.slice(0, -suffix.length)] : []));
  expect(stems(".in").toSorted()).toEqual(stems(".out").toSorted());
  expect(workspace.list("fixtures/p")).toHaveLength(2 * stems(".in").length);
});
