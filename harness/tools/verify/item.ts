import type { Account } from "../../base/core/account.ts";
import type { ExitCode } from "../../base/core/verdict.ts";

/** One thing that `verify` checked. The status is 1 if a program is at fault and 2 if the tests are. */
export type Task = [subject: string, check: () => Promise<string>];

export interface VerifyItem {
  subject: string;
  status: ExitCode;
  detail: Account;
}
