"""Jobs that need both knowledge and models: training data, evaluation and benchmarks."""
