"""What is learned: the encoder, the cross-encoder, the matcher and the writer."""
