# Turns a pack with one cave into the lines that cartridge.s includes.
s/^frames-per-row ([0-9]+).*/FRAMES_PER_ROW = \1/p
s/^(\.{4}[^ ]{16,36}) +([0-9]+) *$/rows "\1", \2/p
s/^(\.{4}[^ ]{16,36}) *$/rows "\1", 1/p
