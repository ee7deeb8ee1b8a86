import { describe, expect, test } from "vitest";
import { doubling, folder, utf16 } from "../../../scripts/testing/workspace.ts";
import { zip } from "../../../scripts/testing/zip.ts";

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
  await workspace.run(["import", "problems/p/", "set.zip"]);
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
  ["holds only a zip", zip({ "inner.zip": whole() }), "only an archive inside it: inner.zip. Unpack"],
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

test("a zip beside the tests, and rules in an unknown format, are named", async () => {
  const workspace = doubling({
    "set.zip": zip({ "1.in": "5", "1.out": "10", "more.zip": whole(), "checker.cpp": "" }),
  });
  expect((await workspace.run(["import", "p", "set.zip"])).stdout).toMatch(
    /more\.zip: an archive; unpack it[^]*rules in checker\.cpp were not taken/,
  );
});

test("a pair that a kill cut short is no case, and the next import settles it", async () => {
  const workspace = doubling({
    "fixtures/p/2.in.pending": "5\n",
    "fixtures/p/2.out": "10\n",
    "fixtures/p/3.in.pending": "6\n",
    "set.zip": zip({ "2.in": "5", "2.out": "10", "3.in": "6", "3.out": "12" }),
  });
  expect(await workspace.judge()).toMatchObject({ verdict: "AC", cases: [{ name: "1" }] });
  await workspace.run(["import", "p", "set.zip"]);
  expect(workspace.list("fixtures/p")).toEqual(["1.in", "1.out", "2.in", "2.out", "3.in", "3.out"]);
});

test.each(["", " \r\n", "\ufeff"])("a problem.json of %j is named as empty", async (text) => {
  const { status, all } = await doubling({ "problems/p/problem.json": text }).run(["judge", "p"]);
  expect([status, all]).toEqual([2, expect.stringContaining("problem.json is empty")]);
});
