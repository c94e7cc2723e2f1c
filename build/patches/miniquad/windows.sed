# On ARM64 the window never gets the pointer to its state, and so no input.
s/target_arch = "x86_64"/target_pointer_width = "64"/
