"""What the user asks for: the kit file's types, lengths, paper and saved printer profiles."""
