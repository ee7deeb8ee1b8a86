import type { Account } from "../../base/core/account.ts";
import type { ExitCode } from "../../base/core/verdict.ts";

/** One thing that `verify` checked. The status is 1 if a program is at fault and 2 if the tests are. */
export interface VerifyItem {
  subject: string;
  status: ExitCode;
  detail: Account;
}
