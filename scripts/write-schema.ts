// Writes problems/problem.schema.json from the definition that the harness itself checks against.
import { join } from "node:path";
import { toJsonSchema } from "@valibot/to-json-schema";
import { settingsSchema } from "../harness/base/core/settings.ts";
import { replaceFile } from "../harness/base/files/disk.ts";
import { jsonText } from "../harness/base/files/json.ts";

replaceFile(join(__dirname, "..", "problems", "problem.schema.json"), jsonText(toJsonSchema(settingsSchema)));
