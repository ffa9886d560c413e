// Runs a learner's JavaScript or TypeScript away from the page.

import { serve } from "./commands.ts";
import { javascript } from "./prepare.ts";

serve(javascript);
