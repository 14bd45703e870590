"""A language model rewords template sentences: the prompts, the client and the chain."""
