import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { delimiter } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { usingCatalog } from "../../../scripts/testing/catalog.ts";
import { has } from "../../../scripts/testing/command.ts";
import { folder } from "../../../scripts/testing/workspace.ts";
import { build } from "./build.ts";

afterEach(() => vi.unstubAllEnvs());

/** Puts a g++ first on PATH, as a Mac has one that is clang. */
function useCompiler(script) {
  const bin = folder({ "g++": `#!/bin/sh\n${script}\n` });
  chmodSync(bin.path("g++"), 0o755);
  vi.stubEnv("PATH", bin.root + delimiter + process.env.PATH);
}

const LIBCXX = 'exec clang++ -stdlib=libc++ "$@"';
const hasLibcxx =
  spawnSync("clang++", ["-stdlib=libc++", "-E", "-x", "c++", "-"], { input: "#include <cstddef>" }).status ===
  0;
const runsLibcxx = hasLibcxx || Boolean(process.env.CI);

const RANKS = `#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace std;
using namespace __gnu_pbds;
template <class Before> void play() {
  tree<int, null_type, Before, rb_tree_tag, tree_order_statistics_node_update> keys;
  mt19937 random(1);
  auto show = [&](auto at) { cout << (at == keys.end() ? -1 : *at) << ' '; };
  for (int turn = 0; turn < 3000; turn++) {
    int key = random() % 40, step = random() % 4;
    if (step < 2) cout << keys.insert(key).second << ' ';
    if (step == 2) cout << keys.erase(key) << ' ';
    if (step == 3 && key < (int)keys.size()) keys.erase(keys.find_by_order(key));
    show(keys.find(key)), show(keys.lower_bound(key)), show(keys.upper_bound(key)), show(keys.find_by_order(key));
    cout << keys.order_of_key(key) << ' ' << keys.size() << ' ' << __gcd(key - 20, turn) << ' ' << std::__lg(turn + 1LL) << '\\n';
  }
}
int main() { play<less<int>>(), play<greater<int>>(), play<less_equal<int>>(); }`;

test.runIf(runsLibcxx && has("g++"))(
  "GCC's extensions give under libc++ what they give under GCC",
  async () => {
    const { path } = folder({ "ranks.cpp": RANKS });
    const output = async () => {
      const { artifact } = await build({ source: path("ranks.cpp"), cacheFolder: path("cache") });
      return execFileSync(artifact, { encoding: "utf8" });
    };
    const expected = await output();
    useCompiler(LIBCXX);
    expect([expected.split("\n").length, await output()]).toEqual([9001, expected]);
  },
);

test.runIf(runsLibcxx)(
  "with libc++, a catalogue's programs catch a wrong solution and pass a right one",
  async () => {
    useCompiler(LIBCXX);
    usingCatalog({
      31000: {
        "sample_1.in": "4 8\n",
        "sample_1.out": "4\n",
        // GCC's <algorithm> has __gcd, and takes the narrowing.
        "correct_a.cpp": `#include <algorithm>\n#include <cstdio>
        int main() { long long a, b; scanf("%lld%lld", &a, &b); int both[] = {a, b}; printf("%d\\n", std::__gcd(both[0], both[1])); }`,
        "generator_a.cpp": `#include <bits/stdc++.h>
        int main(int, char **seed) { int a[] = {4, 6, 8, 9}; srand(atoi(seed[1])); std::random_shuffle(a, a + 4); printf("%d %d\\n", a[0], a[1]); }`,
      },
    });
    const read = 'const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);';
    const verdictOf = async (answer) => {
      const workspace = folder({
        "problems/31000/solution.js": `${read} console.log(${answer});`,
        "fixtures/.keep": "",
      });
      return (await workspace.run(["bundle", "31000", "--json"])).json().problems[0].verdict;
    };
    expect(await verdictOf("Math.min(a, b)")).toBe("WA");
    expect(await verdictOf("[4, 3, 2, 1].find((d) => a % d + (b % d) === 0)")).toBe("AC");
  },
);

test.skipIf(process.platform === "win32").each([
  ["x86_64-pc-windows-msvc", "-Wl,/STACK:268435456"],
  ["x86_64-w64-windows-gnu", "-Wl,--stack,268435456 -static"],
  ["x86_64-w64-mingw32", "-Wl,--stack,268435456 -static"],
  ["arm64-apple-darwin24.1.0", "-lm"],
])("a compiler for %s is told to link with %s", async (target, flags) => {
  useCompiler(`echo "Target: ${target}" >&2; echo "$@" | sed 's/.*main.cpp/linked with/' >&2; exit 1`);
  const { path } = folder({ "a.cpp": "" });
  await expect(build({ source: path("a.cpp"), cacheFolder: path("cache") })).rejects.toThrow(
    `linked with ${flags}`,
  );
});
