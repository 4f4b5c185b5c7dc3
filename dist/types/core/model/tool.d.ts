import { z } from "zod/v3";
/** Something that the model can call. The stage runner validates the input and redacts the result. */
export interface Tool<Input = unknown> {
    name: string;
    description: string;
    input: z.ZodType<Input, z.ZodTypeDef, unknown>;
    run(input: Input): Promise<ToolOutcome>;
}
/** An error's text tells the model what to do instead. */
export interface ToolOutcome {
    text: string;
    isError?: boolean;
}
/** Models write null for a field that they mean to leave out. Saying so in the schema would be billed with every call. */
export declare function optional<T>(schema: z.ZodType<T>): z.ZodType<T | undefined, z.ZodTypeDef, unknown>;
