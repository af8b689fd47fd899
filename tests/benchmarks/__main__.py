"""All timings: `python -m tests.benchmarks`. It needs Linux, an idle machine, and pip's index for pyskat."""

from tests.benchmarks import between_series, championship, growth, season

for benchmark in (championship, between_series, growth, season):
    benchmark.main()
