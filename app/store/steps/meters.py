"""What the writer counts for Prometheus: once a batch, never once a move."""

from prometheus_client import Counter, Histogram

STEPS = Counter("glovebox_steps", "Steps that this node has stored.")
COMMIT_FAILURES = Counter("glovebox_commit_failures", "Batches that the database did not answer.")
COMMIT_SECONDS = Histogram(
    "glovebox_commit_seconds",
    "How long a batch of steps took to store.",
    buckets=(0.001, 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
