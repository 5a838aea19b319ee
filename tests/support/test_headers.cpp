// Empty: its target is there to precompile the headers that all tests share.
