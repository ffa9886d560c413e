// Runs a learner's JavaScript or TypeScript away from the page.

import { serve } from "./commands.ts";
import { countBuiltIns } from "./costs.ts";
import { javascript } from "./prepare.ts";
import { cloneWatchedArrays } from "./values.ts";

countBuiltIns();
cloneWatchedArrays();
serve(javascript);
