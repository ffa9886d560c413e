// Runs a learner's Java away from the page, as a translation into JavaScript.

import { serve } from "../javascript/commands.ts";
import { java } from "./program.ts";

serve(java);
