import type { Amount } from "../model/budget.js";
import type { Prefix } from "../model/stage.js";
import type { Options } from "../options/schema.js";
export interface Forecast {
    review: Amount;
    verify: Amount;
    /** False when `dollars` leaves out a model whose price is unknown. */
    priced: boolean;
}
export declare function forecast({ system, tools, material }: Prefix, options: Options): Forecast;
