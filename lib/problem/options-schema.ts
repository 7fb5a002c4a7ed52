import { z } from "zod";
import { choicesOf, OPTION_NAMES, type Options } from "./options";

// Apart from the options themselves, which the browser loads and zod would weigh down.
export const optionsSchema = z.object(
  Object.fromEntries(OPTION_NAMES.map((name) => [name, z.enum(choicesOf(name)).optional()])),
) as z.ZodType<Options>;
