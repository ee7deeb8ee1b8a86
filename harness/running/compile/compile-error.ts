import type { Account } from "../../base/core/account.ts";
import { UserError } from "../../base/core/fault.ts";

/** The source does not build. Whether that is CE or JE depends on whose source it is. */
export class CompileError extends UserError {
  /** Files whose change, or creation, may mend it. */
  readonly inputs: string[];

  constructor(account: string | Account, inputs: string[] = []) {
    super(account);
    this.inputs = inputs;
  }
}
