/** Thrown by a route or a resolver to answer as GitHub does when it says no. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly errors?: unknown[],
  ) {
    super(message);
  }
}

export function found<T>(value: T | undefined | null): T {
  if (value === undefined || value === null) throw new Refusal(404, "Not Found");
  return value;
}

export function invalid(field: string, message: string): Refusal {
  return new Refusal(422, "Validation Failed", [{ code: "custom", field, message }]);
}
