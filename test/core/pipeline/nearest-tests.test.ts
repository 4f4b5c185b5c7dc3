import { expect, it } from "vitest";
import { memoryTree } from "../../../src/core/index.js";
import { nearestTests } from "../../../src/core/steps/prove/fix.js";

it.each([
  ["shop/app/base.py", ["t/unit/backends/test_base.py", "t/unit/app/test_base.py"]],
  ["shop/binder.py", ["misc/test_to_case.py", "shop/test/config.py", "shop/test/testcheck.py"]],
  ["shop/sql.py", ["examples/test_sql.py", "shop/test/test_query.py"]],
])("the nearest test of %s is the last of %j", async (path, tests) => {
  const tree = memoryTree(Object.fromEntries(tests.map((test) => [test, "pass\n"])));
  expect((await nearestTests(tree, [], [path], undefined, ["shop/test/test_new.py"]))[0]).toBe(tests.at(-1));
});
