// `/metrics` needs no sign-in, so no label names an account or a repository.
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";

export class Metrics {
  readonly registry = new Registry();
  readonly deliveries = new Counter(this.named("deliveries_total", "Webhook deliveries.", ["result"]));
  readonly answerSeconds = new Histogram(this.named("delivery_seconds", "How long a delivery took to answer."));
  readonly jobs = new Counter(this.named("jobs_total", "Attempts at jobs, by how they ended.", ["result"]));
  readonly jobSeconds = new Histogram({
    ...this.named("job_seconds", "How long an attempt took."),
    buckets: [1, 5, 15, 30, 60, 120, 300, 600, 1200],
  });
  readonly dollars = new Counter(this.named("model_cost_usd_total", "What model calls cost, or may have."));
  readonly queued = new Gauge(this.named("queue_jobs", "Jobs in the queue, over all processes.", ["state"]));
  readonly oldestSeconds = new Gauge(
    this.named("queue_oldest_seconds", "How long the oldest job that is due has waited."),
  );
  readonly cloneBytes = new Gauge(this.named("clone_cache_bytes", "The size of the clones that are not in use."));

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }

  private named<Label extends string>(
    name: string,
    help: string,
    labelNames: Label[] = [],
  ): { name: string; help: string; labelNames: Label[]; registers: Registry[] } {
    return { name: `inquest_${name}`, help, labelNames, registers: [this.registry] };
  }
}
