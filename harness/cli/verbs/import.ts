import type { Command } from "commander";
import { counted } from "../../core/units.ts";
import type { ExitCode } from "../../core/verdict.ts";
import { shown, userPath } from "../../files/paths.ts";
import { importTests } from "../../import/import.ts";
import { labelled } from "../../report/style.ts";
import { commandLine, openWorkspace, type CommonFlags } from "../call.ts";
import { outputScreen } from "../terminal.ts";

const MOST_LISTED = 12;

function firstOf(items: string[], separator: string): string {
  return [
    ...items.slice(0, MOST_LISTED),
    ...(items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more`] : []),
  ].join(separator);
}

export function declare(command: Command): void {
  command
    .description("take cases from a folder or zip")
    .argument("<id>", "the problem, which is created if need be")
    .argument("<path>", "the folder or zip");
}

export async function main(id: string, path: string, flags: CommonFlags): Promise<ExitCode> {
  const screen = outputScreen();
  const { problem, created, stored, skipped } = await importTests(
    openWorkspace(flags),
    id,
    userPath(path),
    (text) => screen.status(text),
  );
  const added = stored.filter((each) => each.added);
  // A test that was left out matters more than a README that was.
  const left = skipped.toSorted(
    (a, b) => Number(a.reason === "not a test file") - Number(b.reason === "not a test file"),
  );
  const lines = [
    ...created.map((file) => `Created ${shown(file)}`),
    `Added ${counted(added.length, "case")} to ${shown(problem.fixturesFolder)}${
      added.length > 0
        ? `: ${firstOf(
            added.map(({ name }) => name),
            ", ",
          )}`
        : ""
    }`,
  ];
  if (added.length < stored.length)
    lines.push(`Already there: ${counted(stored.length - added.length, "case")}`);
  if (left.length > 0)
    lines.push(
      `Skipped ${counted(left.length, "file")}:\n  ${firstOf(
        left.map(({ name, reason }) => `${name}: ${reason}`.replace(/\s/g, " ")),
        "\n  ",
      )}`,
    );
  screen.print(lines.join("\n"));
  const contradictions = added.flatMap(({ name, contradicts }) =>
    contradicts ? [`${name} and ${contradicts}`] : [],
  );
  if (contradictions.length > 0)
    screen.print(
      labelled("warning", `Same input but another answer, both kept: ${firstOf(contradictions, "; ")}`),
    );
  screen.print(`Next: ${commandLine("judge", [problem.id], flags)}`);
  return stored.length > 0 ? 0 : 2;
}
