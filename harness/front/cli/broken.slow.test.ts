import { testBrokenPrograms } from "../../../scripts/testing/broken.ts";

testBrokenPrograms({ slow: true });
